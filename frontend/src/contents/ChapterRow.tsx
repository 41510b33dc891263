import { useQueryClient } from "@tanstack/react-query";
import { Check, CircleAlert, Lock } from "lucide-react";
import { memo } from "react";
import { chapterQuery, notesQuery } from "@/api/queries";
import type { Heading } from "@/api/types";
import { caption } from "@/app/book";
import { count, say } from "@/app/language";
import { chapterPath } from "@/app/routes";
import { auditLabels } from "@/notes/labels";
import { Badge } from "@/ui/feedback";
import { useDrag, useDrop } from "./dragging";
import type { Arrangement } from "./useArrange";

interface ChapterRowProps {
  book: string;
  chapter: Heading;
  current: boolean;
  arrange: (wanted: Arrangement) => void;
}

export const ChapterRow = memo(({ book, chapter, current, arrange }: ChapterRowProps) => {
  const cache = useQueryClient();
  const drag = useDrag("chapter", chapter.id);
  const drop = useDrop({
    chapter: (id, half) => id !== chapter.id && arrange({ chapter: id, move: { [half]: chapter.id } }),
  });
  // The button stays down for about as long as the server takes to answer.
  const fetchEarly = () => {
    void cache.prefetchQuery(chapterQuery(book, chapter.id));
    void cache.prefetchQuery(notesQuery(book, chapter.id));
  };
  return (
    <a
      className="row"
      href={`#${chapterPath(book, chapter.id)}`}
      title={caption(chapter)}
      aria-current={current ? "page" : undefined}
      data-empty={!chapter.length}
      onPointerDown={fetchEarly}
      {...drag}
      {...drop}
    >
      <span className="grow clip">{caption(chapter)}</span>
      <Marks chapter={chapter} />
    </a>
  );
});

function Marks({ chapter: { audit, status, notes, high } }: { chapter: Heading }) {
  return (
    <>
      {["running", "waiting"].includes(audit) && <span className="busy-dot" title={auditLabels()[audit]} />}
      {["failed", "paused"].includes(audit) && <CircleAlert data-tone="high" aria-label={auditLabels()[audit]} />}
      {status === "final" && <Check data-tone="good" aria-label={say("Final", "定稿")} />}
      {status === "published" && <Lock data-tone="plain" aria-label={say("Published", "已发布")} />}
      {notes > 0 && (
        <Badge tone={high ? "high" : "plain"} title={count(notes, "note", "条批注")}>
          {notes}
        </Badge>
      )}
    </>
  );
}
