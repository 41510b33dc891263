import { Link } from "wouter";
import { caption, useBook } from "@/app/book";
import { formatLength, say } from "@/app/language";
import { chapterPath } from "@/app/routes";
import { Badge } from "@/ui/feedback";
import { Paged } from "@/ui/Paged";
import { confidenceLabels, stageLabels } from "./labels";
import { hasEnded, type Run, type RunChapter } from "./useRun";

const IN_ORDER_UP_TO = 15;

/** A long run shows its newest chapters first, since that is where it is at work. */
export function Chapters({ run }: { run: Run }) {
  const chapters = hasEnded(run) || run.chapters.length <= IN_ORDER_UP_TO ? run.chapters : run.chapters.toReversed();
  return <Paged items={chapters}>{(chapter) => <Line key={chapter.id} chapter={chapter} />}</Paged>;
}

function Line({ chapter }: { chapter: RunChapter }) {
  const { name, language } = useBook();
  const { grade, retries, length } = chapter;
  const [confidence, tone] = grade ? confidenceLabels()[grade.confidence] : [];
  const figures = [
    length > 0 && formatLength(length, language),
    grade && say(`rubric ${grade.total}/80`, `评分 ${grade.total}/80`),
    grade && say(`${grade.human}/11 human`, `十一问 ${grade.human}/11`),
    retries > 0 && say(`${retries} set aside`, `退稿 ${retries} 次`),
  ];
  return (
    <li className="stack tight">
      <div className="row">
        <Link className="grow clip" href={chapterPath(name, chapter.id)}>
          {caption(chapter)}
        </Link>
        <span className="muted small">{figures.filter(Boolean).join(" · ")}</span>
        {confidence && <Badge tone={tone}>{confidence}</Badge>}
        <span className="stage small">{stageLabels()[chapter.stage]}</span>
      </div>
      {grade && grade.confidence !== "steady" && <p className="muted small">{grade.weakest}</p>}
    </li>
  );
}
