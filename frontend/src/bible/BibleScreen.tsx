import { Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { ForWriters } from "@/access/access";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { bookPath } from "@/app/routes";
import { usePage } from "@/app/usePage";
import { Propose } from "@/plan/Propose";
import { Button } from "@/ui/Button";
import { Empty, Loaded } from "@/ui/feedback";
import { Tabs } from "@/ui/Tabs";
import { EntryDialog } from "./EntryDialog";
import { type Entry, emptyHints, type Kind, kindLabels, PLOT_KINDS } from "./kinds";
import { LooseNotes } from "./LooseNotes";
import { Proposals } from "./Proposals";
import { Progress } from "./Stages";
import { useEntries } from "./useEntries";
import "./bible.css";

export function BibleScreen() {
  const { name } = useBook();
  const entries = useEntries();
  return (
    <div className="screen stack">
      <header className="row">
        <h1 className="grow">{say("Bible", "设定")}</h1>
        <Link className="button quiet" href={bookPath(name, "plan/foreshadow")}>
          {say("Foreshadows and plotlines", "伏笔与情节线")}
        </Link>
        <Link className="button quiet" href={bookPath(name, "about")}>
          {say("Intent, genre and style", "创作意图、题材与文风")}
        </Link>
        <ForWriters>
          <LooseNotes />
        </ForWriters>
      </header>
      <ForWriters>
        <Proposals />
      </ForWriters>
      <Loaded query={entries}>{(entries) => <Entries entries={entries} />}</Loaded>
    </div>
  );
}

const wording = ({ name, aliases, note }: Entry) =>
  [name, note, ...aliases.map(({ text }) => text)].join("\n").toLowerCase();

function Entries({ entries }: { entries: Entry[] }) {
  const kinds = (Object.keys(kindLabels()) as Kind[]).filter((kind) => !PLOT_KINDS.some((one) => one === kind));
  const [kind, setKind] = usePage(kinds);
  const [sought, setSought] = useState("");
  const [editing, setEditing] = useState<{ entry?: Entry } | null>(null);
  const ofKind = (wanted: string) => entries.filter((entry) => entry.kind === wanted);
  const shown = sought ? entries.filter((entry) => wording(entry).includes(sought.toLowerCase())) : ofKind(kind);
  const tabs = kinds.map((kind) => [kind, `${kindLabels()[kind]} ${ofKind(kind).length || ""}`.trim()]);
  const choose = (kind: Kind) => {
    setKind(kind);
    setSought("");
  };
  const filter = say("Find an entry", "查找设定");
  return (
    <>
      <Tabs of={Object.fromEntries(tabs)} value={kind} onChange={choose} />
      <div className="row">
        <input
          className="input"
          type="search"
          aria-label={filter}
          placeholder={filter}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
        <Propose key={kind} what={kind} />
        <ForWriters>
          <Button look="primary" icon={Plus} onClick={() => setEditing({})}>
            {say("Add", "添加")}
          </Button>
        </ForWriters>
      </div>
      <ul className="entries">
        {shown.map((entry) => (
          <li key={entry.id}>
            <button type="button" className="card choice" onClick={() => setEditing({ entry })}>
              <span className="names clip">
                <strong className="serif">{entry.name}</strong>{" "}
                <span className="muted small">{entry.aliases.map(({ text }) => text).join(" / ")}</span>
              </span>
              <span className="profile muted small">
                {[entry.note, ...entry.statements.map(({ text }) => text)].join(" ")}
              </span>
              {entry.ranks.length > 0 && <span className="small">{entry.ranks.join(" < ")}</span>}
              <Progress entry={entry} />
            </button>
          </li>
        ))}
      </ul>
      {!shown.length && sought && <p className="muted">{say("No entry has these words.", "没有包含这些字的设定。")}</p>}
      {!shown.length && !sought && (
        <Empty title={say("Nothing here yet", "这里还没有内容")}>
          {emptyHints()[kind] ??
            say(
              "Add an entry, ask the model for some, or let it sort your loose notes into entries.",
              "可以手动添加，请模型提议，或把零散的笔记交给它整理。",
            )}
        </Empty>
      )}
      {editing && <EntryDialog entry={editing.entry} kind={kind} onClose={() => setEditing(null)} />}
    </>
  );
}
