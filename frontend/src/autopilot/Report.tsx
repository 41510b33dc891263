import { say } from "@/app/language";
import { QuoteLink } from "@/desk/QuoteLink";
import { Badge } from "@/ui/feedback";
import { Paged } from "@/ui/Paged";
import { Section } from "@/ui/Section";
import { checkLabels } from "./labels";
import type { Run } from "./useRun";

export function Report({ run }: { run: Run }) {
  const validated = run.phase === "polish" || run.phase === "done";
  const wholeBookFirst = run.report.toSorted((one, other) => Number(!!one.chapter_id) - Number(!!other.chapter_id));
  if (!run.report.length)
    return (
      <p className="muted">
        {validated
          ? say("The checks found nothing to report.", "各项检查都没有发现问题。")
          : say("The report comes once every chapter is written.", "各章写完后才有报告。")}
      </p>
    );
  return (
    <>
      <Paged items={wholeBookFirst}>
        {({ check, chapter_id, label, quote, message, repaired }) => (
          <li key={`${chapter_id}${quote}${message}`} className="stack tight">
            <p>
              <Badge tone={repaired ? "good" : "plain"}>
                {checkLabels()[check] ?? check}
                {repaired && say(", mended", "，已修补")}
              </Badge>{" "}
              {(!quote || repaired) && <span className="muted">{label}</span>} {message}
            </p>
            {chapter_id && quote && !repaired && <QuoteLink chapterId={chapter_id} quote={quote} />}
          </li>
        )}
      </Paged>
      {run.lessons.length > 0 && (
        <Section title={say("For the next book", "留给下一本书")}>
          <ul className="lines">
            {run.lessons.map((lesson) => (
              <li key={lesson}>{lesson}</li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
