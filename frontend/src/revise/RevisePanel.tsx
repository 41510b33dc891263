import { useQuery } from "@tanstack/react-query";
import { useEditorState } from "@tiptap/react";
import { useState } from "react";
import { Link } from "wouter";
import { ForOwner } from "@/access/access";
import { api, inChapter, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { say } from "@/app/language";
import { bookPath } from "@/app/routes";
import { useOpenChapter } from "@/desk/OpenChapter";
import type { Highlight } from "@/editor/highlights";
import { useHighlights } from "@/editor/useHighlights";
import { useAsking } from "@/paste/useAsking";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/feedback";
import { SelectField, TextArea } from "@/ui/fields";
import { Tabs } from "@/ui/Tabs";
import { runShortcut } from "@/ui/useShortcuts";
import { AttemptList } from "./AttemptList";
import { addAttempt, useAttempts } from "./attempts";
import { GhostSwitch } from "./Ghost";
import { addressOf, selectedPieces } from "./selection";
import { INSTRUCTION, type Way, ways } from "./ways";
import "./revise.css";

type Request = Schemas["RevisionRequest"];

export function RevisePanel() {
  const { book, chapter } = useOpenChapter();
  if (book.settings.mode === "coach") {
    const en = "A coach never writes for you. To have passages rewritten, change the book's writing mode.";
    return (
      <Callout>
        {say(en, "教练不代笔。想让模型改写，请先更改本书的写作模式。")}{" "}
        <Link className="link" href={bookPath(book.name, "about/craft")}>
          {say("Change it", "去更改")}
        </Link>
      </Callout>
    );
  }
  if (chapter.status === "published") {
    const en = "This chapter is published. To revise it, set its status, above, to Revising.";
    return <Callout>{say(en, "本章已发布。要改写，请先把上方的状态改为“修改中”。")}</Callout>;
  }
  return (
    <>
      <Reviser key={chapter.id} />
      <ForOwner>
        <GhostSwitch />
      </ForOwner>
    </>
  );
}

function Reviser() {
  const { book, chapter, editor } = useOpenChapter();
  const held = useAttempts((all) => all[chapter.id]);
  const [way, setWay] = useState<Way>("rewrite");
  const [instruction, setInstruction] = useState("");
  const target = useTarget();
  const { ask, busy, progress } = useAsking(async ([body, tint]: [Request, Highlight[]], signal) => {
    const options = { ...inChapter(book.name, chapter.id), body, signal };
    addAttempt(chapter.id, await reply(api.POST("/books/{book}/chapters/{n}/revision", options)), tint);
  });
  useHighlights(editor, held?.tint ?? target.tint);

  const { needs, example } = ways()[way];
  const first = held?.attempts[0];
  const address = first?.edit.address ?? target.address;
  const ready = address && !busy && !(needs && !instruction.trim());
  const submit = () => {
    const earlier = held?.attempts.map(({ after }) => after);
    if (ready) ask([{ address, way, instruction, earlier, expected: first?.before }, held?.tint ?? target.tint ?? []]);
  };
  return (
    <div className="stack reviser">
      {first ? <Excerpt text={first.before} /> : target.picker}
      <Tabs
        of={Object.fromEntries(Object.entries(ways()).map(([name, { label }]) => [name, label]))}
        value={way}
        onChange={(name) => setWay(name as Way)}
        className="ways"
      />
      <TextArea
        name={INSTRUCTION}
        label={needs ?? say("Instruction (optional)", "要求（可不填）")}
        placeholder={example}
        value={instruction}
        onChange={setInstruction}
        onKeyDown={({ nativeEvent }) => runShortcut({ Enter: submit, Escape: () => editor.view.focus() }, nativeEvent)}
      />
      {!busy && (
        <Button look={held ? "plain" : "primary"} disabled={!ready} onClick={submit}>
          {held ? say("Try again", "再来一稿") : say("Propose a rewrite", "给出改稿")}
        </Button>
      )}
      {progress}
      {held && <AttemptList attempts={held.attempts} />}
    </div>
  );
}

/** Which passage is meant: the selection, a scene or the chapter. */
function useTarget() {
  const { book, chapter, editor } = useOpenChapter();
  const [scope, setScope] = useState("selection");
  const pieces = useEditorState({ editor, selector: ({ editor }) => selectedPieces(editor.state) });
  const typing = useEditorState({ editor, selector: ({ editor }) => editor.isFocused });
  const { data } = useQuery({
    queryKey: ["chapter", chapter.id, "scenes"],
    queryFn: () => reply(api.GET("/books/{book}/chapters/{n}/scenes", inChapter(book.name, chapter.id))),
  });
  const scenes = data?.scenes.filter(({ title }) => title) ?? [];
  const scene = scenes.find(({ paragraph_id }) => paragraph_id === scope);
  const namesakes = scenes.filter(({ title }) => title === scene?.title);
  const wider = scene
    ? { scene: scene.title, occurrence: namesakes.indexOf(scene) + 1 }
    : scope === "whole" && { whole: true };
  const options = {
    selection: say("The selection, or the caret's paragraph", "选中的文字，或光标所在段"),
    ...Object.fromEntries(
      scenes.map(({ paragraph_id, title }) => [paragraph_id, say(`Scene: ${title}`, `场景：${title}`)]),
    ),
    whole: say("The whole chapter", "整章"),
  };
  const picker = (
    <div className="stack tight">
      <SelectField<string> label={say("Passage", "改哪一段")} options={options} value={scope} onChange={setScope} />
      {!wider && <Excerpt text={pieces.map(({ quote }) => quote).join("\n")} />}
    </div>
  );
  return { picker, address: wider || addressOf(pieces), tint: wider || typing ? undefined : pieces };
}

function Excerpt({ text }: { text: string }) {
  if (text) return <p className="quote serif excerpt">{text}</p>;
  return <p className="muted small">{say("Select some text in the page first.", "请先在正文里选中一些文字。")}</p>;
}
