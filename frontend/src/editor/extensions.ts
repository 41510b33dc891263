import { Extension } from "@tiptap/core";
import { Document } from "@tiptap/extension-document";
import { Paragraph } from "@tiptap/extension-paragraph";
import { Text } from "@tiptap/extension-text";
import { UniqueID } from "@tiptap/extension-unique-id";
import { Placeholder, UndoRedo } from "@tiptap/extensions";
import { Fragment, type Node, Slice } from "@tiptap/pm/model";
import { Plugin } from "@tiptap/pm/state";
import { Decoration, DecorationSet } from "@tiptap/pm/view";
import { say } from "@/app/language";
import { ghostText } from "@/revise/ghostText";
import { newId, paragraphKinds, splitLines } from "@/text/paragraphs";
import { runWindowShortcuts } from "@/ui/useShortcuts";
import { placeParagraphs } from "./document";
import { highlights } from "./highlights";

const unrendered = (value: string | null) => ({ default: value, rendered: false, keepOnSplit: false });

const StoryParagraph = Paragraph.extend({
  addAttributes: () => ({ origin: unrendered("author"), given: unrendered(null) }),
});

function dress(doc: Node): DecorationSet {
  const paragraphs = placeParagraphs(doc);
  const kinds = paragraphKinds(paragraphs.map(({ text }) => text));
  const decorations = paragraphs.flatMap(({ origin, pos, node }, index) =>
    origin === "author" && kinds[index] === "prose"
      ? []
      : Decoration.node(pos, pos + node.nodeSize, { "data-origin": origin, "data-kind": kinds[index] }),
  );
  return DecorationSet.create(doc, decorations);
}

/** Marks scene titles, author's notes and model text for the style sheet. */
const appearance = () =>
  new Plugin<DecorationSet>({
    state: {
      init: (_, { doc }) => dress(doc),
      apply: (tr, old) => (tr.docChanged ? dress(tr.doc) : old),
    },
    props: {
      decorations(state) {
        return this.getState(state);
      },
    },
  });

/** A manuscript is plain text, one paragraph a line, whatever program it is pasted from or into. */
const plainClipboard = () =>
  new Plugin({
    props: {
      clipboardTextSerializer: ({ content }) => content.textBetween(0, content.size, "\n"),
      handlePaste(view, event) {
        const text = event.clipboardData?.getData("text/plain") ?? "";
        const { schema, tr } = view.state;
        const lines = splitLines(text);
        if (lines.length > 1) {
          const nodes = lines.map((line) => schema.node("paragraph", null, schema.text(line)));
          tr.replaceSelection(new Slice(Fragment.from(nodes), 1, 1));
        } else if (text) tr.insertText(text.replace(/[\r\n\u2028\u2029]/g, ""));
        view.dispatch(tr.scrollIntoView().setMeta("uiEvent", "paste"));
        return true;
      },
    },
  });

/** After every other key binding. Letters are left to the window, so that typing pays nothing. */
const windowKeys = Extension.create({
  name: "windowKeys",
  priority: 1,
  addProseMirrorPlugins: () => [
    new Plugin({
      props: {
        handleKeyDown: (_, event) =>
          (event.key === "Escape" || event.ctrlKey || event.metaKey) && runWindowShortcuts(event),
      },
    }),
  ],
});

export const extensions = () => [
  Document,
  StoryParagraph,
  Text,
  windowKeys,
  UniqueID.configure({ types: ["paragraph"], generateID: newId }),
  UndoRedo.configure({ depth: 1000 }),
  Placeholder.configure({
    placeholder: ({ editor }) =>
      editor.isEmpty ? say("Start typing, or ask for a draft below.", "从这里落笔，或在下方让模型起草。") : "",
  }),
  Extension.create({
    name: "manuscript",
    addProseMirrorPlugins: () => [plainClipboard(), appearance(), highlights(), ghostText()],
  }),
];
