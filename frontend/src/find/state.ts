import type { Editor } from "@tiptap/core";
import { create } from "zustand";
import type { Sought } from "./matching";

interface Find extends Sought {
  open: boolean;
  wantsFocus: "find" | "replacement" | null;
}

const LONGEST_TAKEN = 100;

/** Kept outside the desk, so that a search goes on from chapter to chapter. */
export const useFind = create<Find>(() => ({
  find: "",
  replacement: "",
  match_case: false,
  whole_words: false,
  open: false,
  wantsFocus: null,
}));

/** A short selection becomes the words to find. */
export function openFind(editor: Editor, field: "find" | "replacement" = "find") {
  const { from, to } = editor.state.selection;
  const selected = editor.state.doc.textBetween(from, to, "\n");
  const usable = selected && selected.length <= LONGEST_TAKEN && !selected.includes("\n");
  const find = usable && (editor.isFocused || !useFind.getState().open) ? selected : useFind.getState().find;
  useFind.setState({ open: true, find, wantsFocus: find ? field : "find" });
}
