import { useState } from "react";
import { ForWriters } from "@/access/access";
import { api, inBook } from "@/api/client";
import type { Decision, Note } from "@/api/types";
import { useChange } from "@/api/useChange";
import { useBook } from "@/app/book";
import { formatNumber, say } from "@/app/language";
import { QuoteLink } from "@/desk/QuoteLink";
import { Button } from "@/ui/Button";
import { Diff } from "@/ui/Diff";
import { Badge, Warnings } from "@/ui/feedback";
import { CheckField } from "@/ui/fields";
import { Paged } from "@/ui/Paged";
import { dimensionLabels, severityLabels } from "./labels";

type Decide = (notes: Note[], decision: Decision) => void;

/** Notes in one state, to decide singly or together. A choice reaches only the notes that are listed. */
export function NoteList({ notes }: { notes: Note[] }) {
  const { name } = useBook();
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const change = useChange(
    (body: { note_ids: string[]; decision: Decision }) =>
      api.POST("/books/{book}/review/decisions", { ...inBook(name), body: { ...body, apply: true } }),
    say("Done.", "已处理。"),
  );
  const untick = (ids: Set<string>) => setTicked((old) => new Set([...old].filter((id) => !ids.has(id))));
  const decide: Decide = (some, decision) => {
    const note_ids = some.map(({ id }) => id);
    change.mutate({ note_ids, decision }, { onSuccess: () => untick(new Set(note_ids)) });
  };
  const tick = (id: string) => (ticked.has(id) ? untick(new Set([id])) : setTicked(new Set([...ticked, id])));
  const chosen = notes.filter(({ id }) => ticked.has(id));
  const [count, total] = [formatNumber(chosen.length), formatNumber(notes.length)];
  return (
    <div>
      <Warnings of={change.data?.warnings} />
      {notes.length > 0 && (
        <ForWriters>
          <div className="row bulk">
            <div className="grow">
              <CheckField
                label={
                  chosen.length
                    ? say(`${count} of ${total} selected`, `已选 ${count} / ${total} 条`)
                    : say(`Select all ${total}`, `全选（${total} 条）`)
                }
                value={chosen.length === notes.length}
                onChange={(all) => setTicked(new Set(all ? notes.map(({ id }) => id) : []))}
              />
            </div>
            {chosen.length > 0 && <Choices notes={chosen} decide={decide} busy={change.isPending} together />}
          </div>
        </ForWriters>
      )}
      <Paged items={notes}>
        {(note) => (
          <li key={note.id} className="reviewed">
            <ForWriters>
              <input
                type="checkbox"
                aria-label={note.message}
                checked={ticked.has(note.id)}
                onChange={() => tick(note.id)}
              />
            </ForWriters>
            <div className="stack tight">
              <div className="row small muted">
                <Badge tone={note.severity}>{severityLabels()[note.severity]}</Badge>
                <span className="grow">
                  {dimensionLabels()[note.dimension]}
                  {note.blocking && note.state === "open" && say(" · holds back final", " · 妨碍定稿")}
                </span>
                <ForWriters>
                  <Choices notes={[note]} decide={decide} busy={change.isPending} />
                </ForWriters>
              </div>
              <p>{note.message}</p>
              <QuoteLink chapterId={note.chapter_id} quote={note.quote} showsNotes />
              {note.against.map(({ chapter_id, quote }) => (
                <div key={chapter_id + quote} className="row against small muted">
                  {say("Against", "对照")} <QuoteLink chapterId={chapter_id} quote={quote} />
                </div>
              ))}
              {note.rewrite !== null && <Diff before={note.quote} after={note.rewrite} />}
            </div>
          </li>
        )}
      </Paged>
    </div>
  );
}

function Choices({
  notes,
  decide,
  busy,
  together,
}: {
  notes: Note[];
  decide: Decide;
  busy: boolean;
  together?: boolean;
}) {
  const rewrites = notes.filter(({ rewrite }) => rewrite !== null);
  const apply = together
    ? say(`Apply rewrites (${rewrites.length})`, `采纳改写（${rewrites.length}）`)
    : say("Apply", "采纳改写");
  const choices: [Decision, string, Note[]][] =
    notes[0]?.state === "open"
      ? [
          ["accepted", apply, rewrites],
          ["ignored", say("Ignore", "忽略"), notes],
          ["rejected", say("Wrong", "误报"), notes],
        ]
      : [["open", say("Restore", "恢复"), notes]];
  return choices
    .filter(([, , some]) => some.length)
    .map(([decision, label, some]) => (
      <Button
        key={decision}
        small
        look={together ? "plain" : "quiet"}
        disabled={busy}
        onClick={() => decide(some, decision)}
      >
        {label}
      </Button>
    ));
}
