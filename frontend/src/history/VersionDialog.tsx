import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ForWriters } from "@/access/access";
import { api, inChapter, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { inDialog, useChange } from "@/api/useChange";
import { formatTime, languageTag, say } from "@/app/language";
import { PastManifest } from "@/context/ContextPanel";
import { useOpenChapter } from "@/desk/OpenChapter";
import { saveFirst } from "@/sync/chapters";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Failure, Loaded } from "@/ui/feedback";
import { Tabs } from "@/ui/Tabs";
import { Comparison } from "./Comparison";

type Version = Schemas["Version"];
type View = "step" | "now" | "text" | "manifest";

export function VersionDialog({ version, onClose }: { version: Version; onClose: () => void }) {
  const { book, chapter } = useOpenChapter();
  const { revision, previous, draft_id, what, who, created_at } = version;
  const present = revision === chapter.revision;
  const views = {
    ...(previous !== null && { step: say("What changed then", "这一次改了什么") }),
    ...(!present && { now: say("What restoring would change", "恢复会改动什么") }),
    text: say("Full text", "全文"),
    ...(draft_id && { manifest: say("What the model was told", "模型当时看到的") }),
  };
  const [view, setView] = useState(Object.keys(views)[0] as View);
  const restore = useChange(
    () => api.POST("/books/{book}/chapters/{n}/restore", { ...inChapter(book.name, chapter.id), body: { revision } }),
    say("The earlier version is back.", "已恢复到旧版本。"),
    inDialog(onClose),
  );
  return (
    <Dialog wide title={created_at ? `${what} · ${who} · ${formatTime(created_at)}` : what} onClose={onClose}>
      <Tabs<View> of={views} value={view} onChange={setView} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div key={view} className="version-view stack" tabIndex={0}>
        {view === "manifest" ? <Told draftId={draft_id ?? ""} /> : <Text version={version} view={view} />}
      </div>
      <Failure error={restore.error} />
      {!present && (
        <ForWriters>
          <div className="row">
            <p className="grow muted small">
              {say("The present text stays in the history.", "现在的正文会留在历史里，不会丢失。")}
            </p>
            <Button look="primary" disabled={restore.isPending} onClick={() => restore.mutate()}>
              {say("Restore this version", "恢复到这个版本")}
            </Button>
          </div>
        </ForWriters>
      )}
    </Dialog>
  );
}

function Text({ version: { revision, previous }, view }: { version: Version; view: View }) {
  const { book, chapter } = useOpenChapter();
  const query = { against: view === "step" ? previous : null };
  const path = { book: book.name, n: chapter.id, revision };
  const found = useQuery({
    queryKey: ["chapter", chapter.id, "version", revision, query],
    queryFn: () =>
      saveFirst().then(() =>
        reply(api.GET("/books/{book}/chapters/{n}/history/{revision}", { params: { path, query } })),
      ),
  });
  return (
    <Loaded query={found}>
      {({ text, lines }) =>
        view === "text" ? (
          <p className="diff" lang={languageTag(book.language)}>
            {text.replaceAll("\n", "\n\n") || say("(empty)", "（空白）")}
          </p>
        ) : (
          <Comparison lines={lines} />
        )
      }
    </Loaded>
  );
}

function Told({ draftId }: { draftId: string }) {
  const { book, chapter } = useOpenChapter();
  const path = { book: book.name, n: chapter.id, draft_id: draftId };
  const manifest = useQuery({
    queryKey: ["manifest", draftId],
    queryFn: () => reply(api.GET("/books/{book}/chapters/{n}/drafts/{draft_id}/manifest", { params: { path } })),
  });
  return <Loaded query={manifest}>{(manifest) => <PastManifest manifest={manifest} />}</Loaded>;
}
