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
  return (
    <>
      <Paged items={chapters}>{(chapter) => <Line key={chapter.id} chapter={chapter} />}</Paged>
      <p className="muted small">
        {say(
          "A model grades each chapter: a rubric of 80, and 11 questions on whether it reads as a person's work. Steady passes well, thin only just, and shaky falls short.",
          "每章由模型评级：评分满分 80，另有十一问，看它像不像人写的。“稳”是从容过关，“薄”是勉强过关，“晃”是没有过关。",
        )}
      </p>
    </>
  );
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
