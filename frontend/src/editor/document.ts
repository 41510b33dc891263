/** The editor's document as paragraphs, and back. */
import type { Node, Schema } from "@tiptap/pm/model";
import type { Transaction } from "@tiptap/pm/state";
import { diffArrays } from "diff";
import type { Paragraph } from "@/api/types";
import { newId } from "@/text/paragraphs";

export interface Placed extends Paragraph {
  /** The position just before the paragraph; its text starts one further on. */
  pos: number;
  node: Node;
}

/**
 * A model's paragraph is the author's as soon as it differs from what the model gave. Deriving this spares changing
 * an attribute on the first keystroke, which would redraw the paragraph under the input method.
 */
const originOf = ({ attrs }: Node, text: string): Paragraph["origin"] =>
  attrs.given === text ? attrs.origin : "author";

const placings = new WeakMap<Node, readonly Placed[]>();

/** Worked out once for each document, since many ask after every keystroke. */
export function placeParagraphs(doc: Node): readonly Placed[] {
  const known = placings.get(doc);
  if (known) return known;
  const placed: Placed[] = [];
  doc.forEach((node, pos) => {
    const text = (node.childCount === 1 && node.firstChild?.text) || node.textContent;
    placed.push({ id: node.attrs.id, text, origin: originOf(node, text), pos, node });
  });
  placings.set(doc, placed);
  return placed;
}

export const readParagraphs = (doc: Node): Paragraph[] =>
  placeParagraphs(doc).map(({ id, text, origin }) => ({ id, text, origin }));

const attributes = ({ id, text, origin }: Paragraph) => ({ id, origin, given: origin === "author" ? null : text });

/** An empty chapter still needs a line to type on; one that only waited for the first words gives way to them. */
function typeable(wanted: readonly Paragraph[], present: readonly Paragraph[]): readonly Paragraph[] {
  const waiting = present.length === 1 && !present[0]?.text ? present[0] : undefined;
  const rest = wanted.filter(({ id, text }) => text || id !== waiting?.id);
  return rest.length ? rest : [waiting ?? { id: newId(), text: "", origin: "author" }];
}

export const documentJson = (paragraphs: readonly Paragraph[]) => ({
  type: "doc",
  content: typeable(paragraphs, []).map(paragraphJson),
});

const paragraphJson = (paragraph: Paragraph) => ({
  type: "paragraph",
  attrs: attributes(paragraph),
  content: paragraph.text ? [{ type: "text", text: paragraph.text }] : [],
});

const paragraphNode = (schema: Schema, paragraph: Paragraph) => schema.nodeFromJSON(paragraphJson(paragraph));

/** Turn the document into `paragraphs` by the smallest steps, so that the caret and the undo history stay put. */
export function patchDocument(tr: Transaction, paragraphs: readonly Paragraph[]): Transaction {
  const present = placeParagraphs(tr.doc);
  const wanted = typeable(paragraphs, present);
  const ids = (list: readonly Paragraph[]) => list.map(({ id }) => id);
  const stale = new Set<Node>();
  let [pos, from, to] = [0, 0, 0];
  for (const { added, removed, count } of diffArrays(ids(present), ids(wanted))) {
    for (let step = 0; step < count; step++) {
      if (added) tr.insert(pos, paragraphNode(tr.doc.type.schema, wanted[to++] as Paragraph));
      else if (removed) stale.add((present[from++] as Placed).node);
      else patchParagraph(tr, pos, present[from++] as Placed, wanted[to++] as Paragraph);
      pos += (tr.doc.nodeAt(pos) as Node).nodeSize;
    }
  }
  // Removals come last: a document may never be empty, even between two steps.
  for (const { node, pos } of placeParagraphs(tr.doc).toReversed()) {
    if (stale.has(node)) tr.delete(pos, pos + node.nodeSize);
  }
  return tr;
}

function patchParagraph(tr: Transaction, pos: number, old: Paragraph, next: Paragraph) {
  if (old.text === next.text && old.origin === next.origin) return;
  if (old.text !== next.text) {
    const [before, after] = [[...old.text], [...next.text]];
    while (before.length && before.at(-1) === after.at(-1)) {
      before.pop();
      after.pop();
    }
    const differs = before.findIndex((character, index) => character !== after[index]);
    const start = before.slice(0, differs < 0 ? undefined : differs).join("").length;
    tr.insertText(after.join("").slice(start), pos + 1 + start, pos + 1 + before.join("").length);
  }
  const { origin, given } = attributes(next);
  tr.setNodeAttribute(pos, "origin", origin).setNodeAttribute(pos, "given", given);
}
