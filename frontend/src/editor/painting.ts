/** Tints that leave the editable DOM alone, so that an input method never notices them. */
import type { Editor } from "@tiptap/core";

export interface Stretch {
  from: number;
  to: number;
}

export function domRange({ view }: Editor, { from, to }: Stretch): Range {
  const [start, end] = [view.domAtPos(from, 1), view.domAtPos(to, -1)];
  const range = new Range();
  range.setStart(start.node, start.offset);
  range.setEnd(end.node, end.offset);
  return range;
}

/** For `::highlight(name)` in a style sheet. Returns the function that takes the tint away. */
export function paint(name: string, ranges: Range[]): () => void {
  CSS.highlights?.set(name, new Highlight(...ranges));
  return () => void CSS.highlights?.delete(name);
}
