import { ForWriters } from "@/access/access";
import { say } from "@/app/language";
import { useChangeChapter } from "@/contents/useChangeChapter";
import { useOpenChapter } from "@/desk/OpenChapter";
import { Coach } from "./Coach";
import { PlanFields } from "./PlanFields";
import { Propose } from "./Propose";

/** The chapter's outline: what the writer is told to write, and what the audit holds it to. */
export function PlanPanel() {
  const { book, chapter } = useOpenChapter();
  const { mutateAsync: change } = useChangeChapter(chapter.id);
  return (
    <>
      <p className="muted small">
        {say(
          "The model writes from this plan, and the audit holds the chapter to it. Nothing here counts as having happened until the text says so.",
          "模型照这份章纲写，审稿也照它核对。正文没写到的，都不算已经发生。",
        )}
      </p>

      {chapter.number && (
        <Propose
          key={chapter.id}
          what="chapters"
          only={chapter.number}
          label={say("Propose an outline", "请模型拟章纲")}
        />
      )}
      <PlanFields plan={chapter.plan} upTo={chapter.number} save={(plan) => change({ plan })} />
      {book.settings.mode !== "coach" && chapter.length > 0 && (
        <ForWriters>
          <details>
            <summary>{say("Ask the coach", "请教练看看")}</summary>
            <Coach key={chapter.id} />
          </details>
        </ForWriters>
      )}
    </>
  );
}
