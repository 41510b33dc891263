import { Plugin, PluginKey } from "@tiptap/pm/state";
import { type Editor, useEditor } from "@tiptap/react";
import { useEffect, useState } from "react";
import { useAccess } from "@/access/access";
import { type Language, languageTag, say } from "@/app/language";
import type { ChapterSync } from "@/sync/ChapterSync";
import { idle } from "./composition";
import { documentJson, patchDocument, readParagraphs } from "./document";
import { extensions } from "./extensions";
import { updateHighlights } from "./highlights";
import { followScenes } from "./scenes";
import { holdLine } from "./typewriter";

const FROM_SERVER = "fromServer";

/** An editor for one chapter, tied to its `ChapterSync`. */
export function useManuscript(sync: ChapterSync, language: Language): Editor {
  const [options] = useState(() => ({
    extensions: extensions(),
    content: documentJson(sync.paragraphs),
    injectCSS: false,
    editorProps: {
      attributes: {
        class: "prose",
        lang: languageTag(language),
        role: "textbox",
        "aria-multiline": "true",
        "aria-label": say("Chapter text", "正文"),
        spellcheck: String(language === "en"),
      },
      handleScrollToSelection: holdLine,
      // Keeps the line being typed clear of the write box.
      scrollThreshold: { top: 40, bottom: 200, left: 0, right: 0 },
      scrollMargin: { top: 60, bottom: 240, left: 0, right: 0 },
    },
  }));
  const editor = useEditor(options);
  useEffect(() => connect(editor, sync), [editor, sync]);
  useEffect(() => followScenes(editor, language), [editor, language]);
  const { writes } = useAccess();
  useEffect(() => (writes ? undefined : refuseEdits(editor)), [editor, writes]);
  return editor;
}

/** A page that is not editable can still be changed by commands, such as Replace. */
function refuseEdits(editor: Editor) {
  const key = new PluginKey("readOnly");
  editor.registerPlugin(new Plugin({ key, filterTransaction: (tr) => !tr.docChanged || !!tr.getMeta(FROM_SERVER) }));
  return () => void editor.unregisterPlugin(key);
}

function connect(editor: Editor, sync: ChapterSync) {
  const detach = sync.attach({
    read: () => readParagraphs(editor.state.doc),
    idle: () => idle(editor),
    show(paragraphs, undoable) {
      const tr = patchDocument(editor.state.tr, paragraphs);
      if (tr.docChanged) editor.view.dispatch(tr.setMeta(FROM_SERVER, true).setMeta("addToHistory", undoable));
    },
  });
  const listeners = new AbortController();
  const anchorAgain = async () => {
    await idle(editor);
    if (!editor.isDestroyed) editor.view.dispatch(updateHighlights(editor.state.tr, {}));
  };
  editor.view.dom.addEventListener("compositionend", anchorAgain, { signal: listeners.signal });
  editor.on("update", ({ transaction }) => transaction.getMeta(FROM_SERVER) || sync.edited());
  return () => {
    listeners.abort();
    detach();
  };
}
