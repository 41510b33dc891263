// biome-ignore-all lint/suspicious/noArrayIndexKey: the lines of two fixed texts have no identity but their order
import type { Schemas } from "@/api/types";
import { useBook } from "@/app/book";
import { count, languageTag, say } from "@/app/language";
import { Diff } from "@/ui/Diff";

type Line = Schemas["ComparedLine"];

/** The paragraphs that differ, each between its neighbours. Longer runs of the rest are only counted. */
export function Comparison({ lines }: { lines: readonly Line[] }) {
  const { language } = useBook();
  const differs = (index: number) => lines[index]?.before !== lines[index]?.after;
  const shown = lines.flatMap((_, index) => ([index - 1, index, index + 1].some(differs) ? index : []));
  if (!shown.length) return <p className="muted">{say("The words are the same.", "文字没有差别。")}</p>;
  return (
    <div className="changed-lines stack tight" lang={languageTag(language)}>
      {shown.map((index, turn) => (
        <div key={index} data-same={!differs(index)}>
          <Gap size={index - (shown[turn - 1] ?? -1) - 1} />
          <Diff {...(lines[index] as Line)} />
        </div>
      ))}
      <Gap size={lines.length - 1 - (shown.at(-1) ?? 0)} />
    </div>
  );
}

function Gap({ size }: { size: number }) {
  const paragraphs = count(size, "paragraph", "段");
  return size > 0 && <p className="gap row muted small">{say(`${paragraphs} unchanged`, `${paragraphs}未改动`)}</p>;
}
