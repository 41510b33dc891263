import type { EditorState } from "@tiptap/pm/state";
import type { Highlight } from "@/editor/highlights";
import { codePoints } from "@/text/offsets";

/** The selected part of each paragraph, or the caret's whole paragraph, as the server will hold it: trimmed. */
export function selectedPieces({ doc, selection }: EditorState): Highlight[] {
  const pieces: Highlight[] = [];
  doc.nodesBetween(selection.from, selection.to, ({ attrs, textContent: text }, pos) => {
    const from = selection.empty ? 0 : Math.max(0, selection.from - pos - 1);
    const part = text.slice(from, selection.empty ? undefined : selection.to - pos - 1);
    const start = codePoints(text.slice(0, from + part.length - part.trimStart().length).trimStart());
    if (part.trim()) pieces.push({ id: attrs.id, paragraph_id: attrs.id, start, quote: part.trim(), severity: "low" });
    return false;
  });
  return pieces;
}

export function addressOf(pieces: readonly Highlight[]) {
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!first || !last) return null;
  const start = { paragraph_id: first.paragraph_id, offset: first.start };
  return {
    selection: { start, end: { paragraph_id: last.paragraph_id, offset: last.start + codePoints(last.quote) } },
  };
}
