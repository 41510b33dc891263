/** The open chapter's scenes, for the tree, which stands outside the desk. */
import type { Editor } from "@tiptap/core";
import { closeHistory } from "@tiptap/pm/history";
import { create } from "zustand";
import type { Language } from "@/app/language";
import { newId, paragraphKinds, storyLength } from "@/text/paragraphs";
import { selectRange } from "./commands";
import { placeParagraphs } from "./document";

export interface Scene {
  /** Of its title's paragraph. */
  id: string;
  title: string;
  length: number;
}

const PAUSE_MS = 300;
const MARK = "## ";

export const useScenes = create<{ scenes: Scene[] }>(() => ({ scenes: [] }));

let open: { editor: Editor; language: Language } | undefined;

function scenesOf(editor: Editor, language: Language): Scene[] {
  const paragraphs = placeParagraphs(editor.state.doc);
  const texts = paragraphs.map(({ text }) => text);
  const starts = paragraphKinds(texts).flatMap((kind, index) => (kind === "scene" ? index : []));
  return starts.map((start, index) => ({
    id: paragraphs[start]?.id ?? "",
    title: texts[start]?.trim().slice(MARK.length).trim() ?? "",
    length: storyLength(texts.slice(start, starts[index + 1]), language),
  }));
}

function publish(scenes: Scene[]) {
  if (scenes.length || useScenes.getState().scenes.length) useScenes.setState({ scenes });
}

/** Keeps `useScenes` in step with this editor. Returns the function to call on leaving. */
export function followScenes(editor: Editor, language: Language): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const later = () => {
    clearTimeout(timer);
    timer = setTimeout(() => publish(scenesOf(editor, language)), PAUSE_MS);
  };
  open = { editor, language };
  publish(scenesOf(editor, language));
  editor.on("update", later);
  return () => {
    editor.off("update", later);
    clearTimeout(timer);
    open = undefined;
    publish([]);
  };
}

export function goToScene(id: string) {
  const title = open && placeParagraphs(open.editor.state.doc).find((paragraph) => paragraph.id === id);
  if (!open || !title) return;
  const end = title.pos + title.node.nodeSize - 1;
  selectRange(open.editor, end, end);
}

/** Puts in a title and selects it, to be typed over. From the end of a paragraph, the scene starts after it. */
export function addScene(where: "caret" | "end") {
  if (!open?.editor.isEditable) return;
  const { editor, language } = open;
  const { doc, schema, selection, tr } = editor.state;
  const $at = where === "end" || !selection.$head.depth ? doc.resolve(doc.content.size - 1) : selection.$head;
  const follows = $at.parentOffset > 0 && $at.parentOffset === $at.parent.content.size;
  const pos = follows ? $at.after() : $at.before();
  const title = MARK + (language === "zh" ? "新场景" : "New scene");
  editor.view.dispatch(closeHistory(tr.insert(pos, schema.node("paragraph", { id: newId() }, schema.text(title)))));
  selectRange(editor, pos + 1 + MARK.length, pos + 1 + title.length);
}
