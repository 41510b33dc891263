import { useEditorState } from "@tiptap/react";
import { formatLength, formatNumber, say } from "@/app/language";
import { placeParagraphs } from "@/editor/document";
import { storyLength } from "@/text/paragraphs";
import { useOpenChapter } from "./OpenChapter";

const RING = 2 * Math.PI * 6;

/** The chapter's length against its target, as it is typed; and the length of what is selected. */
export function Length() {
  const { book, editor } = useOpenChapter();
  const { language, target_length: target, tolerance } = book;
  const { length, selected } = useEditorState({
    editor,
    selector({ editor }) {
      const { doc, selection } = editor.state;
      const chosen = selection.empty ? [] : doc.textBetween(selection.from, selection.to, "\n").split("\n");
      const texts = placeParagraphs(doc).map(({ text }) => text);
      return { length: storyLength(texts, language), selected: storyLength(chosen, language) };
    },
  });
  const [least, most] = [1 - tolerance, 1 + tolerance].map((share) => Math.round(target * share)) as [number, number];
  const range = `${formatNumber(least)}–${formatNumber(most)}`;
  return (
    <span
      className="length row"
      data-tone={length < least ? "plain" : length > most ? "medium" : "good"}
      title={say(`This chapter's length. On target: ${range}`, `本章字数。${range} 算达标`)}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <circle cx={8} cy={8} r={6} />
        <circle
          cx={8}
          cy={8}
          r={6}
          strokeDasharray={`${((Math.round((40 * length) / target) / 40) * RING).toFixed(1)} ${RING}`}
        />
      </svg>
      {selected > 0
        ? say(`${formatLength(selected, language)} selected`, `已选 ${formatLength(selected, language)}`)
        : `${formatNumber(length)} / ${formatLength(target, language)}`}
    </span>
  );
}
