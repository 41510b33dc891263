import { say } from "@/app/language";
import { QuoteLink } from "@/desk/QuoteLink";
import { Failure } from "@/ui/feedback";
import { Paged } from "@/ui/Paged";
import { Section } from "@/ui/Section";
import { Repairs } from "./Repairs";
import { useReview } from "./useReview";
import "./review.css";

/** The later sentences that edits have left without their ground, under what each relied on. */
export function Impact() {
  const { data, error } = useReview({ source: "impact", sort: "chapter" });
  if (!data?.notes.length) return <Failure error={error} />;
  return (
    <div className="card impact">
      <Section
        title={say("Affected by your edits", "受改动影响的后文")}
        hint={say("These sentences relied on something that is gone.", "这些句子依赖的内容已经不在了。")}
      >
        <div className="causes">
          <Paged items={[...new Set(data.notes.map(({ message }) => message))]}>
            {(message) => (
              <li key={message} className="stack tight">
                <p>{message}</p>
                {data.notes
                  .filter((note) => note.message === message)
                  .map(({ id, chapter_id, quote }) => (
                    <QuoteLink key={id} chapterId={chapter_id} quote={quote} showsNotes />
                  ))}
              </li>
            )}
          </Paged>
        </div>
        <Repairs />
      </Section>
    </div>
  );
}
