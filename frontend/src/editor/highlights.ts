/** Tints the quotes of notes and findings, and knows which one the author is looking at. */
import type { Node } from "@tiptap/pm/model";
import { type EditorState, Plugin, PluginKey, type Transaction } from "@tiptap/pm/state";
import { Decoration, DecorationSet } from "@tiptap/pm/view";
import { findQuote } from "@/text/offsets";
import { placeParagraphs } from "./document";

export interface Highlight {
  id: string;
  paragraph_id: string;
  /** In code points. */
  start: number;
  quote: string;
  severity: string;
}

export interface Anchor {
  id: string;
  from: number;
  to: number;
  tone: string;
}

interface Highlights {
  wanted: readonly Highlight[];
  /** Those whose quote is in the text now, in reading order. */
  anchors: Anchor[];
  active: string | null;
  decorations: DecorationSet;
}

type Update = Partial<Pick<Highlights, "wanted" | "active">>;

const key = new PluginKey<Highlights>("highlights");

export const highlightsOf = (state: EditorState) => key.getState(state) as Highlights;

export const updateHighlights = (tr: Transaction, update: Update) => tr.setMeta(key, update);

function anchor(doc: Node, wanted: readonly Highlight[]): Anchor[] {
  const paragraphs = new Map(placeParagraphs(doc).map((paragraph) => [paragraph.id, paragraph]));
  return wanted
    .flatMap(({ id, paragraph_id, quote, start, severity }) => {
      const paragraph = paragraphs.get(paragraph_id);
      const offset = paragraph ? findQuote(paragraph.text, quote, start) : -1;
      if (!paragraph || offset < 0) return [];
      const from = paragraph.pos + 1 + offset;
      return { id, from, to: from + quote.length, tone: severity };
    })
    .sort((one, other) => one.from - other.from);
}

function decorate(doc: Node, anchors: Anchor[], active: string | null) {
  const tint = ({ id, from, to, tone }: Anchor) =>
    Decoration.inline(from, to, { class: id === active ? "tint active" : "tint", "data-tone": tone });
  return DecorationSet.create(doc, anchors.map(tint));
}

/** Selecting a quote, or moving the caret into it, makes it active. Typing makes none active: a stray Esc is harmless. */
function activeAfter(tr: Transaction, old: Highlights, anchors: Anchor[]): string | null {
  if (tr.docChanged && tr.getMeta("addToHistory") !== false) return null;
  const { head, from: start, to: end } = tr.selection;
  const selected = anchors.find(({ from, to }) => from === start && to === end)?.id ?? null;
  if (!tr.selectionSet) return anchors.some(({ id }) => id === old.active) ? old.active : selected;
  return anchors.find(({ from, to }) => from < head && head < to)?.id ?? selected;
}

function apply(tr: Transaction, old: Highlights): Highlights {
  // Under an input method the tints only stretch: taking one away would rebuild the text that is being composed.
  if (tr.getMeta("composition") !== undefined) return { ...old, decorations: old.decorations.map(tr.mapping, tr.doc) };
  const update: Update | undefined = tr.getMeta(key);
  const wanted = update?.wanted ?? old.wanted;
  const anchors = update || tr.docChanged ? anchor(tr.doc, wanted) : old.anchors;
  const active = update?.active === undefined ? activeAfter(tr, old, anchors) : update.active;
  if (anchors === old.anchors && active === old.active) return old;
  const moved = active === old.active && !update && onlyMoved(tr, old.anchors, anchors);
  const decorations = moved ? old.decorations.map(tr.mapping, tr.doc) : decorate(tr.doc, anchors, active);
  return { wanted, anchors, active, decorations };
}

/** As after most keystrokes. Moving the tints is far cheaper than laying them anew. */
function onlyMoved({ mapping }: Transaction, old: Anchor[], anchors: Anchor[]): boolean {
  const follows = ({ id, from, to }: Anchor, index: number) =>
    id === anchors[index]?.id &&
    mapping.map(from, 1) === anchors[index].from &&
    mapping.map(to, -1) === anchors[index].to;
  return old.length === anchors.length && old.every(follows);
}

export const highlights = () =>
  new Plugin<Highlights>({
    key,
    state: { init: () => ({ wanted: [], anchors: [], active: null, decorations: DecorationSet.empty }), apply },
    props: { decorations: (state) => highlightsOf(state).decorations },
  });
