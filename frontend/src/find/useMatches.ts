import type { Editor } from "@tiptap/core";
import { closeHistory } from "@tiptap/pm/history";
import { useEditorState } from "@tiptap/react";
import { useEffect, useLayoutEffect, useMemo, useState } from "react";
import { domRange, paint } from "@/editor/painting";
import { insteadOf, type Match, matchesIn, type Sought } from "./matching";

const MOST_TINTED = 500;

function reveal(editor: Editor, match: Match) {
  const scroller = editor.view.dom.closest(".scroller");
  if (!scroller) return;
  const { top, height } = scroller.getBoundingClientRect();
  const share = (editor.view.coordsAtPos(match.from).top - top) / height;
  if (share < 0.05 || share > 0.7) scroller.scrollBy(0, (share - 0.35) * height);
}

/** The places in the chapter, tinted, and the one in hand: the first from the caret on. */
export function useMatches(editor: Editor, sought: Sought) {
  const { state } = useEditorState({
    editor,
    selector: ({ editor }) => ({ state: editor.state }),
    equalityFn: (a, b) => a.state === b?.state,
  });
  const matches = useMemo(() => matchesIn(state.doc, sought), [state.doc, sought]);
  const [turn, setTurn] = useState({ from: state.selection.from });
  const index = Math.max(
    0,
    matches.findIndex(({ from }) => from >= turn.from),
  );
  const current = matches[index];

  // After every transaction: another tint's redrawing replaces the text nodes that these ranges stand in.
  useLayoutEffect(() => {
    if (editor.state.doc !== state.doc) return;
    const near = matches.slice(Math.max(0, index - MOST_TINTED / 2), index + MOST_TINTED / 2);
    const ranges = (some: Match[]) => some.map((match) => domRange(editor, match));
    const wipes = [paint("found", ranges(near)), paint("in-hand", ranges(current ? [current] : []))];
    return () => {
      for (const wipe of wipes) wipe();
    };
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: typing in the text must not pull the page to a match
  useEffect(() => current && reveal(editor, current), [turn, sought.find]);

  const replace = (some: readonly Match[]) => {
    if (!editor.isEditable) return;
    const { tr } = editor.state;
    for (const { from, to, text } of some.toReversed()) tr.insertText(insteadOf(text, sought), from, to);
    editor.view.dispatch(closeHistory(tr));
    editor.view.dispatch(closeHistory(editor.state.tr));
    setTurn({ from: tr.mapping.map(current?.to ?? 0) });
  };
  const step = (by: 1 | -1) => setTurn({ from: matches.at((index + by) % matches.length)?.from ?? turn.from });
  return { matches, index, current, step, replace };
}
