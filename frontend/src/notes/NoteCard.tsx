import { memo } from "react";
import { ForWriters } from "@/access/access";
import type { Note } from "@/api/types";
import { say } from "@/app/language";
import { usePreferences } from "@/app/preferences";
import { QuoteLink } from "@/desk/QuoteLink";
import { Button } from "@/ui/Button";
import { Diff } from "@/ui/Diff";
import { Badge } from "@/ui/feedback";
import { dimensionLabels, severityLabels } from "./labels";
import type { Decide } from "./useDecide";

interface NoteCardProps {
  note: Note;
  active: boolean;
  /** The first note the author ever sees explains what notes are. */
  explain: boolean;
  onFocus: (id: string) => void;
  decide: Decide;
}

export const NoteCard = memo(({ note, active, explain, onFocus, decide }: NoteCardProps) => {
  const open = active || explain;
  return (
    <article
      className="note stack tight"
      data-note-id={note.id}
      data-tone={note.severity}
      data-open={open}
      aria-current={active}
      aria-label={note.message}
      tabIndex={-1}
      onFocus={(event) => event.target === event.currentTarget && onFocus(note.id)}
    >
      <div className="row small muted">
        <Badge tone={note.severity}>{severityLabels()[note.severity]}</Badge>
        {dimensionLabels()[note.dimension]}
      </div>
      <p className="message">{note.message}</p>
      {open && <Particulars note={note} decide={decide} />}
      <ForWriters>{explain && <Explanation />}</ForWriters>
    </article>
  );
});

function Particulars({ note, decide }: Pick<NoteCardProps, "note" | "decide">) {
  return (
    <>
      {note.against.map(({ chapter_id, quote }) => (
        <QuoteLink key={chapter_id + quote} chapterId={chapter_id} quote={quote} />
      ))}
      {note.rewrite !== null && <Diff before={note.quote} after={note.rewrite} />}
      <ForWriters>
        <div className="decisions">
          <Button small look="quiet" onClick={() => decide(note, "accepted")}>
            {say("Accept", "采纳")} <kbd>Tab</kbd>
          </Button>
          <Button small look="quiet" onClick={() => decide(note, "ignored")}>
            {say("Ignore", "忽略")} <kbd>Esc</kbd>
          </Button>
          <Button small look="quiet" onClick={() => decide(note, "rejected")}>
            {say("Wrong", "误报")} <kbd className="reject-key">X</kbd>
          </Button>
        </div>
      </ForWriters>
    </>
  );
}

function Explanation() {
  return (
    <div className="explanation stack tight small">
      <strong>{say("This is a margin note", "这是一条批注")}</strong>
      <p>
        {say(
          "Inkledger checks each chapter against the rest of the book while you write. A note changes nothing unless you accept it, and it can wait. Click one, or press F8, then decide with one key.",
          "你写作时，墨账在后台对照全书审稿。批注只是提醒，不采纳就不会改动正文，也不必马上处理。点一下批注或按 F8 选中它，再按一个键即可。",
        )}
      </p>
      <Button small onClick={() => usePreferences.setState({ notesExplained: true })}>
        {say("Got it", "知道了")}
      </Button>
    </div>
  );
}
