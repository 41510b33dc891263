import type { Editor } from "@tiptap/core";
import { type RefObject, useLayoutEffect } from "react";
import { idle } from "@/editor/composition";
import { highlightsOf } from "@/editor/highlights";
import { stackCards } from "./layout";

const CARD_PADDING = 8;

/** Keeps each card beside its quote. It writes to the DOM directly, so typing renders no React component. */
export function useRailLayout(editor: Editor, rail: RefObject<HTMLElement | null>, arrangement: string) {
  // biome-ignore lint/correctness/useExhaustiveDependencies: `arrangement` names the cards and the active one
  useLayoutEffect(() => {
    const element = rail.current;
    if (!element) return;
    const placeNow = () => placeCards(editor, element);
    const place = () => (!editor.isDestroyed && editor.view.composing ? void idle(editor).then(placeNow) : placeNow());
    const resized = new ResizeObserver(place);
    const above = element.closest(".scroller")?.querySelectorAll(".notices, .chapter-title") ?? [];
    for (const watched of [editor.view.dom, ...above, ...element.children]) resized.observe(watched);
    place();
    return () => resized.disconnect();
  }, [editor, rail, arrangement]);
}

function placeCards(editor: Editor, rail: HTMLElement) {
  if (editor.isDestroyed || editor.view.composing) return;
  const { anchors, active } = highlightsOf(editor.state);
  const positions = new Map(anchors.map(({ id, from }) => [id, from]));
  const cards = [...rail.children] as HTMLElement[];
  const origin = rail.getBoundingClientRect().top + CARD_PADDING;
  const boxes = cards.map((card) => {
    const position = positions.get(card.dataset.noteId ?? "");
    return { wanted: position ? editor.view.coordsAtPos(position, 1).top - origin : 0, height: card.offsetHeight };
  });
  const pinned = cards.findIndex((card) => card.dataset.noteId === active);
  stackCards(boxes, pinned).forEach((top, index) => {
    cards[index]?.style.setProperty("top", `${Math.round(top)}px`);
  });
}
