/** A suggestion at the end of a paragraph. The style sheet draws it, so the text that an input method sees is untouched. */
import { type EditorState, Plugin, PluginKey } from "@tiptap/pm/state";
import { Decoration, DecorationSet, type EditorView } from "@tiptap/pm/view";

const key = new PluginKey<string>("ghost");
const REACH = 1500;
const HALF_A_CHARACTER = /^[\udc00-\udfff]/;

export const ghostOf = (state: EditorState) => key.getState(state) ?? "";

export const showGhost = (view: EditorView, text: string) => view.dispatch(view.state.tr.setMeta(key, text));

export const ghostText = () =>
  new Plugin<string>({
    key,
    state: {
      init: () => "",
      apply: (tr, old, { selection }) => tr.getMeta(key) ?? (tr.docChanged || !tr.selection.eq(selection) ? "" : old),
    },
    props: {
      decorations(state) {
        const [text, { $head }] = [ghostOf(state), state.selection];
        if (!text) return null;
        return DecorationSet.create(state.doc, [
          Decoration.node($head.before(), $head.after(), { "data-ghost": text }),
        ]);
      },
    },
  });

/** The text that leads up to the caret, if that is at the end of a paragraph. */
export function beforeCaret({ doc, selection: { empty, $head } }: EditorState): string {
  if (!empty || $head.parentOffset < $head.parent.content.size) return "";
  return doc.textBetween(Math.max(0, $head.pos - REACH), $head.pos, "\n").replace(HALF_A_CHARACTER, "");
}
