import { ChevronLeft, ChevronRight } from "lucide-react";
import { caption, useBook } from "@/app/book";
import { say } from "@/app/language";
import { IconButton } from "@/ui/Button";

/** A slider along the book. Its value is the chapter whose opening is meant; empty is the end of the book. */
export function AsOf({ value, onChange }: { value: string; onChange: (id: string) => void }) {
  const chapters = useBook().chapters.filter(({ kind }) => kind !== "front");
  const found = chapters.findIndex(({ id }) => id === value);
  const at = found < 0 ? chapters.length : found;
  const chapter = chapters[at];
  const moment = chapter
    ? say(`As “${caption(chapter)}” opens`, `截至“${caption(chapter)}”开篇`)
    : say("The whole book so far", "全书至今");
  const moveTo = (index: number) => onChange(chapters[Math.max(0, index)]?.id ?? "");
  if (!chapters.length) return null;
  return (
    <div className="as-of row">
      <span className="clip" aria-hidden>
        {moment}
      </span>
      <IconButton small icon={ChevronLeft} label={say("A chapter earlier", "前一章")} onClick={() => moveTo(at - 1)} />
      <input
        type="range"
        className="grow"
        aria-label={say("As of the opening of", "截至这一章开篇")}
        aria-valuetext={moment}
        max={chapters.length}
        value={at}
        onChange={({ target }) => moveTo(target.valueAsNumber)}
      />
      <IconButton small icon={ChevronRight} label={say("A chapter later", "后一章")} onClick={() => moveTo(at + 1)} />
    </div>
  );
}
