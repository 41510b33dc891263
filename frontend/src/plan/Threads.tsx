import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ForWriters } from "@/access/access";
import { useBook } from "@/app/book";
import { count, say } from "@/app/language";
import { EntryDialog } from "@/bible/EntryDialog";
import { type Entry, emptyHints, type PlotKind, stateLabels } from "@/bible/kinds";
import { Progress } from "@/bible/Stages";
import { Button } from "@/ui/Button";
import { Badge, Empty, Failure } from "@/ui/feedback";
import { Paged } from "@/ui/Paged";
import { Propose } from "./Propose";
import { useForeshadows } from "./queries";

const startOf = (entry: Entry) => entry.chapters[0] ?? entry.planted ?? entry.due ?? entry.since ?? Infinity;
const chapter = (number: number) => say(`chapter ${number}`, `第${number}章`);

/** The plotlines, foreshadows or events, each on a line that stands for the whole book. What is over comes last. */
export function Threads({ kind, entries }: { kind: PlotKind; entries: Entry[] }) {
  const book = useBook();
  const [editing, setEditing] = useState<{ entry?: Entry } | null>(null);
  const { data = [], error } = useForeshadows();
  const states = new Map(data.map((one) => [one.name, one]));
  const isOver = ({ name, state, due }: Entry) => {
    const status = kind === "foreshadow" ? states.get(name)?.status : undefined;
    return state === "resolved" || status === "paid" || (status !== "open" && (due ?? Infinity) < book.next_number);
  };
  const shown = entries
    .filter((one) => one.kind === kind)
    .sort((one, other) => Number(isOver(one)) - Number(isOver(other)) || startOf(one) - startOf(other));
  const end = Math.max(book.chapters.length, book.next_number, ...shown.flatMap(marksOf));

  function marksOf(entry: Entry) {
    const state = kind === "foreshadow" ? states.get(entry.name) : undefined;
    const ends = [state?.planted ?? entry.planted, state?.due ?? entry.due, kind === "event" ? entry.since : null];
    return [...new Set([...entry.chapters, ...ends.filter((one) => one !== null)])].sort((one, other) => one - other);
  }

  function standing(entry: Entry): ReactNode {
    const state = states.get(entry.name);
    if (kind === "plotline") {
      const now = entry.state ?? "active";
      return <Badge tone={now === "active" ? "good" : "plain"}>{stateLabels()[now]}</Badge>;
    }
    if (kind === "event" || !state) return null;
    if (state.status === "paid") return <Badge tone="good">{say("Paid off", "已回收")}</Badge>;
    if (state.status === "planned") return <Badge>{say("Not found in the text yet", "正文里还没找到")}</Badge>;
    if (state.due && state.due < book.next_number) return <Badge tone="high">{say("Overdue", "已逾期")}</Badge>;
    return <Badge tone="low">{say("Planted", "已埋下")}</Badge>;
  }

  return (
    <>
      <ForWriters>
        <div className="row end">
          <Propose key={kind} what={kind} />
          <Button look="primary" icon={Plus} onClick={() => setEditing({})}>
            {say("Add", "添加")}
          </Button>
        </div>
      </ForWriters>
      {kind === "foreshadow" && <Failure error={error} />}
      <Paged items={shown}>
        {(entry) => (
          <li key={entry.id}>
            <button type="button" className="thread" onClick={() => setEditing({ entry })}>
              <span className="row">
                <strong className="serif clip">{entry.name}</strong>
                <span className="muted small clip grow">{entry.people.join(say(", ", "、"))}</span>
                {standing(entry)}
              </span>
              {entry.note && <span className="muted small clip">{entry.note}</span>}
              <Progress entry={entry} />
              <Span marks={marksOf(entry)} now={book.next_number} end={end} />
            </button>
          </li>
        )}
      </Paged>
      {!shown.length && <Empty title={say("Nothing here yet", "这里还没有内容")}>{emptyHints()[kind]}</Empty>}
      {editing && <EntryDialog entry={editing.entry} kind={kind} onClose={() => setEditing(null)} />}
    </>
  );
}

function Span({ marks, now, end }: { marks: number[]; now: number; end: number }) {
  const [first, last] = [marks[0], marks.at(-1)];
  if (!first || !last) return null;
  const x = (number: number) => `${1 + (98 * (number - 1)) / Math.max(1, end - 1)}%`;
  const range = [...new Set([first, last])].map(chapter).join(" → ");
  return (
    <span className="row muted small">
      <svg className="span grow" height="14" aria-hidden>
        <line className="book" x1="1%" x2="99%" y1="7" y2="7" />
        <line className="now" x1={x(now)} x2={x(now)} y1="0" y2="14" />
        <line className="run" x1={x(first)} x2={x(last)} y1="7" y2="7" />
        {marks.map((mark) => (
          <circle key={mark} cx={x(mark)} cy="7" r="3.5" data-ahead={mark >= now} />
        ))}
      </svg>
      <span className="span-words">{marks.length > 2 ? `${range} · ${count(marks.length, "time", "次")}` : range}</span>
    </span>
  );
}
