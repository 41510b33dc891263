import { useQuery } from "@tanstack/react-query";
import { notesQuery } from "@/api/queries";
import { useLayout } from "@/desk/layout";
import { useOpenChapter } from "@/desk/OpenChapter";
import { useHighlights } from "@/editor/useHighlights";
import { Failure } from "@/ui/feedback";
import { AuditSummary } from "./AuditState";
import { Rail } from "./Rail";
import { useUndecided } from "./useDecide";

export function Margin() {
  const shown = useLayout(({ panel, sidesHidden }) => panel === "notes" && !sidesHidden);
  return shown && <Notes />;
}

function Notes() {
  const { book, chapter, editor } = useOpenChapter();
  const { data, error } = useQuery(notesQuery(book.name, chapter.id));
  const notes = useUndecided(data);
  useHighlights(editor, notes);
  return (
    <div className="margin">
      {notes?.length ? (
        <Rail notes={notes} />
      ) : (
        <div className="idle stack tight small muted">{notes ? <AuditSummary /> : <Failure error={error} />}</div>
      )}
    </div>
  );
}
