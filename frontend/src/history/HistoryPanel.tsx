import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ForWriters } from "@/access/access";
import { api, inBook, inChapter, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { stepHistory } from "@/api/useChange";
import { useBook } from "@/app/book";
import { count, formatNumber, formatTime, say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { Button } from "@/ui/Button";
import { Badge, Loaded } from "@/ui/feedback";
import { Paged } from "@/ui/Paged";
import { Tabs } from "@/ui/Tabs";
import { VersionDialog } from "./VersionDialog";
import "./history.css";

type Version = Schemas["Version"];

export function HistoryPanel() {
  const [scope, setScope] = useState<"chapter" | "book">("chapter");
  const scopes = { chapter: say("This chapter", "本章版本"), book: say("Whole book", "全书改动") };
  return (
    <>
      <Tabs of={scopes} value={scope} onChange={setScope} />
      {scope === "chapter" ? <Versions /> : <Changes />}
    </>
  );
}

function Versions() {
  const { book, chapter } = useOpenChapter();
  const [shown, setShown] = useState<Version | null>(null);
  const history = useQuery({
    queryKey: ["chapter", chapter.id, "history"],
    queryFn: () => reply(api.GET("/books/{book}/chapters/{n}/history", inChapter(book.name, chapter.id))),
  });
  return (
    <Loaded query={history}>
      {({ versions }) => (
        <div className="versions">
          {!versions.length && (
            <p className="muted">
              {say(
                "Start writing. Every version is kept here, and any can be brought back.",
                "写下去就好。每个版本都会留在这里，随时可以恢复。",
              )}
            </p>
          )}
          <Paged items={versions}>
            {(version) => (
              <li key={version.revision}>
                <VersionLine version={version} present={version === versions[0]} onClick={() => setShown(version)} />
              </li>
            )}
          </Paged>
          {shown && <VersionDialog version={shown} onClose={() => setShown(null)} />}
        </div>
      )}
    </Loaded>
  );
}

function VersionLine({ version, present, onClick }: { version: Version; present: boolean; onClick: () => void }) {
  const { what, who, created_at, gained, length } = version;
  return (
    <button type="button" onClick={onClick}>
      <span className="row">
        <span className="clip">{what}</span>
        {present && <Badge tone="good">{say("Now", "当前")}</Badge>}
        <span className="gained small" data-tone={gained < 0 ? "high" : gained ? "good" : "plain"}>
          {gained < 0 ? "−" : "+"}
          {formatNumber(Math.abs(gained))}
        </span>
      </span>
      <span className="row muted small">
        <span className="grow clip">
          {created_at ? `${who} · ${formatTime(created_at)}` : say("As imported or created", "导入或新建时")}
        </span>
        {formatNumber(length)}
      </span>
    </button>
  );
}

function Changes() {
  const { name } = useBook();
  const recent = useQuery({
    queryKey: ["book", name, "changes"],
    queryFn: () => reply(api.GET("/books/{book}/changes", inBook(name))),
  });
  return (
    <Loaded query={recent}>
      {({ changes }) => (
        <>
          <p className="muted small">
            {say(
              "Moves, deletions, drafts and replacements are listed here. Undoing one keeps what you have written since.",
              "移动、删除、起草、替换等改动都记在这里。撤销其中一条，之后写的文字不受影响。",
            )}
          </p>
          <ul className="lines">
            {changes.map((change) => (
              <ChangeLine key={change.change_id} book={name} change={change} />
            ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}

function ChangeLine({ book, change }: { book: string; change: Schemas["BookChange"] }) {
  const { what, who, created_at, chapters, chapter_count, undone, reason, change_id } = change;
  return (
    <li className="row">
      <div className="grow">
        <p>{what}</p>
        <p className="clip small">
          {chapter_count > chapters.length ? count(chapter_count, "chapter", "章") : chapters.join(say(", ", "、"))}
        </p>
        <p className="muted small">
          {who} · {formatTime(created_at)}
        </p>
      </div>
      {undone && <Badge>{say("Undone", "已撤销")}</Badge>}
      {!undone && reason !== "undo" && (
        <ForWriters>
          <Button small onClick={() => stepHistory(book, "undo", change_id)}>
            {say("Undo", "撤销")}
          </Button>
        </ForWriters>
      )}
    </li>
  );
}
