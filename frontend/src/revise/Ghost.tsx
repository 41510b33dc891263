import { useQuery } from "@tanstack/react-query";
import type { Editor } from "@tiptap/core";
import { useEffect } from "react";
import { toast } from "sonner";
import { useAccess } from "@/access/access";
import { api, inChapter, reply } from "@/api/client";
import { ApiError } from "@/api/errors";
import { settingsQuery } from "@/api/queries";
import { useSetting } from "@/api/useSetting";
import { say } from "@/app/language";
import { showPanel } from "@/desk/layout";
import { useOpenChapter } from "@/desk/OpenChapter";
import { replaceRange } from "@/editor/commands";
import { answered } from "@/paste/useAsking";
import { CheckField } from "@/ui/fields";
import { runShortcut, useShortcuts } from "@/ui/useShortcuts";
import { beforeCaret, ghostOf, showGhost } from "./ghostText";
import { INSTRUCTION } from "./ways";
import "./revise.css";

const PAUSE_MS = 900;
const AFTER_FAILURE_MS = 60_000;

type Complete = (body: { before: string; automatic: boolean }, signal: AbortSignal) => Promise<{ text: string }>;

/** The model's help at the keyboard: suggestions at the caret, and the key that opens the Revise panel. */
export function Ghost() {
  const { book, chapter, editor } = useOpenChapter();
  const switchedOn = useQuery({ ...settingsQuery, enabled: useAccess().owner }).data?.ghost_text ?? false;
  const allowed = book.settings.mode !== "coach" && chapter.status !== "published";
  useEffect(() => {
    const complete: Complete = (body, signal) =>
      reply(api.POST("/books/{book}/chapters/{n}/completion", { ...inChapter(book.name, chapter.id), body, signal }));
    return allowed ? suggestIn(editor, complete, switchedOn) : undefined;
  }, [editor, book.name, chapter.id, allowed, switchedOn]);
  useShortcuts({
    "$mod+KeyE": () => {
      showPanel("revise");
      requestAnimationFrame(() => document.getElementsByName(INSTRUCTION)[0]?.focus());
    },
  });
  return null;
}

function suggestIn(editor: Editor, complete: Complete, whenPaused: boolean) {
  const { view } = editor;
  let [timer, quietUntil, request] = [0, 0, new AbortController()];
  const cancel = () => {
    clearTimeout(timer);
    request.abort();
  };
  const hide = () => void (!editor.isDestroyed && ghostOf(editor.state) && showGhost(view, ""));
  const dismiss = () => {
    cancel();
    hide();
  };
  const suggest = async (automatic: boolean) => {
    cancel();
    const before = beforeCaret(editor.state);
    if (view.composing || !view.hasFocus()) return;
    if (!before.trim()) return automatic || toast(say("Put the caret at a paragraph's end.", "请把光标放在段末。"));
    request = new AbortController();
    const { signal } = request;
    try {
      const { text } = await answered(() => complete({ before, automatic }, signal), signal);
      if (signal.aborted || view.composing) return;
      if (!view.hasFocus() && document.activeElement?.matches("body, .paste-panel *")) view.focus();
      showGhost(view, text);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      quietUntil = error.passing ? Date.now() + AFTER_FAILURE_MS : Number.POSITIVE_INFINITY;
      toast.error(error.message, { id: "ghost" });
    }
  };
  const afterPause = () => {
    cancel();
    if (whenPaused && Date.now() >= quietUntil) timer = window.setTimeout(() => suggest(true), PAUSE_MS);
  };
  const accept = () => {
    const [text, { head }] = [ghostOf(editor.state), editor.state.selection];
    return text !== "" && replaceRange(editor, head, head, text);
  };
  const onKey = (event: KeyboardEvent) => {
    const shown = ghostOf(editor.state) !== "";
    runShortcut({ Tab: accept, Escape: () => shown && dismiss(), "Alt+Slash": () => void suggest(false) }, event);
  };
  let seen = editor.state;
  const onTransaction = () => {
    // A keystroke may reach the document after its `input` event, and must not end the pause that this began.
    if (editor.state.doc !== seen.doc) request.abort();
    else if (!editor.state.selection.eq(seen.selection)) cancel();
    seen = editor.state;
  };
  const listeners = new AbortController();
  const { signal } = listeners;
  view.dom.addEventListener("keydown", onKey, { signal, capture: true });
  view.dom.addEventListener("blur", hide, { signal });
  view.dom.addEventListener("compositionstart", cancel, { signal });
  for (const name of ["input", "compositionend"]) view.dom.addEventListener(name, afterPause, { signal });
  editor.on("transaction", onTransaction);
  return () => {
    listeners.abort();
    editor.off("transaction", onTransaction);
    dismiss();
  };
}

export function GhostSwitch() {
  const { data: settings } = useQuery(settingsQuery);
  const [asked, change] = useSetting((ghost_text: boolean) => reply(api.PUT("/settings", { body: { ghost_text } })));
  if (!settings) return null;
  return (
    <div className="ghost-switch">
      <CheckField
        label={say("Suggest words as I type", "打字时提示下文")}
        hint={say(
          "When you pause at a paragraph's end; each is a small paid call. Tab accepts. Alt+/ asks for one at any time.",
          "在段末停顿时出现，每次是一次很小的付费调用。Tab 采纳；随时可按 Alt+/ 要一句。",
        )}
        value={asked ?? settings.ghost_text}
        onChange={change}
      />
    </div>
  );
}
