import { ForWriters } from "@/access/access";
import { formatNumber, say } from "@/app/language";
import { QuoteLink } from "@/desk/QuoteLink";
import { Failure } from "@/ui/feedback";
import { Paged } from "@/ui/Paged";
import { Repairs } from "./Repairs";
import { useReview } from "./useReview";
import "./review.css";

/** The later sentences that edits have left without their ground, under what each relied on. */
export function Impact({ open }: { open?: boolean }) {
  const { data, error } = useReview({ source: "impact", sort: "chapter" });
  if (!data?.notes.length) return <Failure error={error} />;
  const title = say("Affected by your edits", "受改动影响的后文");
  return (
    <details className="card impact" open={open}>
      <summary>
        <strong>{title}</strong> {formatNumber(data.notes.length)}
      </summary>
      <section className="stack" aria-label={title}>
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
        <ForWriters>
          <Repairs />
        </ForWriters>
      </section>
    </details>
  );
}
