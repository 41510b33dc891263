import type { Editor } from "@tiptap/core";
import { useEffect, useEffectEvent, useState } from "react";
import { domRange } from "@/editor/painting";
import { runShortcut } from "@/ui/useShortcuts";
import { nameAt } from "./names";

export interface InHand {
  name: string;
  range: Range;
  /** Opened by a key, so the pointer does not close it. */
  held: boolean;
}

const REST_MS = 450;

function find(editor: Editor, pos: number, names: readonly string[], held: boolean): InHand | null {
  const $at = editor.state.doc.resolve(pos);
  const found = $at.parent.isTextblock ? nameAt($at.parent.textContent, $at.parentOffset, names) : undefined;
  if (!found) return null;
  const range = domRange(editor, { from: $at.start() + found.start, to: $at.start() + found.end });
  return { name: found.name, range, held };
}

function under(editor: Editor, { clientX: x, clientY: y, target }: PointerEvent, names: readonly string[]) {
  const place = editor.view.dom.contains(target as Node) && editor.view.posAtCoords({ left: x, top: y });
  const found = place ? find(editor, place.pos, names, false) : null;
  const covers = ({ left, right, top, bottom }: DOMRect) => left <= x && x <= right && top <= y && y <= bottom;
  return found && [...found.range.getClientRects()].some(covers) ? found : null;
}

/** The name on which the pointer rests, or the one that was asked for. Typing, clicking or scrolling lets go of it. */
export function useNameInHand(editor: Editor, names: readonly string[]) {
  const [inHand, setInHand] = useState<InHand | null>(null);
  const rest = useEffectEvent((event: PointerEvent) => {
    if (!editor.isDestroyed && !editor.view.composing && !inHand?.held) setInHand(under(editor, event, names));
  });
  // Esc must close the card and do nothing else: in the text it would ignore a note for good.
  const dismiss = useEffectEvent(
    (event: KeyboardEvent) => inHand && runShortcut({ Escape: () => editor.view.focus() }, event),
  );
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const listeners = new AbortController();
    const options = { signal: listeners.signal, capture: true };
    const onCard = ({ target }: Event) => target instanceof Element && target.closest(".name-card") !== null;
    const release = () => {
      clearTimeout(timer);
      setInHand(null);
    };
    const onMove = (event: PointerEvent) => {
      clearTimeout(timer);
      if (!event.buttons && !onCard(event)) timer = setTimeout(() => rest(event), REST_MS);
    };
    const onKey = (event: KeyboardEvent) => (dismiss(event) || !onCard(event)) && release();
    window.addEventListener("pointermove", onMove, options);
    window.addEventListener("keydown", onKey, options);
    for (const name of ["pointerdown", "wheel"]) {
      window.addEventListener(name, (event) => onCard(event) || release(), { ...options, passive: true });
    }
    return () => {
      listeners.abort();
      clearTimeout(timer);
    };
  }, []);
  const takeAtCaret = () => {
    const found = find(editor, editor.state.selection.head, names, true);
    setInHand(found);
    return found;
  };
  return { inHand, takeAtCaret };
}
