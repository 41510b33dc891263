import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { api, inBook, reply } from "@/api/client";
import { caption } from "@/app/book";
import { say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { useAsking } from "@/paste/useAsking";
import { Button, IconButton } from "@/ui/Button";
import { Loaded, Warnings } from "@/ui/feedback";
import { TextArea } from "@/ui/fields";
import { Tabs } from "@/ui/Tabs";
import { runShortcut } from "@/ui/useShortcuts";
import { type Branch, BranchCard } from "./BranchCard";
import { BranchDialog } from "./BranchDialog";
import "./stuck.css";

/** Ways forward for the rest of this chapter, or for the next. */
export function StuckPanel() {
  const { book, chapter } = useOpenChapter();
  const [where, setWhere] = useState<"here" | "next">(chapter.status === "published" ? "next" : "here");
  const following = book.chapters.slice(book.chapters.findIndex(({ id }) => id === chapter.id) + 1);
  const next = following.find(({ number }) => number);
  const chapterId = where === "here" ? chapter.id : (next?.id ?? null);
  const [question, setQuestion] = useState("");
  const [writing, setWriting] = useState(false);
  const target = chapterId ?? book.chapters.filter(({ number }) => number).length + 1;
  const { ask, busy, data, progress } = useAsking((_: undefined, signal) =>
    reply(api.POST("/books/{book}/stuck", { ...inBook(book.name), body: { chapter: target, question }, signal })),
  );
  const branches = useQuery({
    queryKey: ["branches", book.name],
    queryFn: () => reply(api.GET("/books/{book}/branches", inBook(book.name))),
  });
  const submit = () => void (busy || ask(undefined));
  const tabs = { here: say("This chapter", "本章"), next: next ? caption(next) : say("The next chapter", "下一章") };
  return (
    <>
      <Tabs of={tabs} value={where} onChange={setWhere} />
      <TextArea
        label={say("Where are you stuck? (optional)", "卡在哪里？（可不填）")}
        value={question}
        onChange={setQuestion}
        onKeyDown={({ nativeEvent }) => runShortcut({ Enter: submit }, nativeEvent)}
      />
      {!busy && (
        <div className="row stuck-actions">
          <Button look="primary" onClick={submit}>
            {say("Find three ways forward", "给我三条路")}
          </Button>
          <IconButton
            icon={Plus}
            label={say("Write a way of your own", "自己记一条")}
            onClick={() => setWriting(true)}
          />
        </div>
      )}
      {progress}
      <Warnings of={data?.warnings} />
      <Loaded query={branches}>
        {(all) => <Branches branches={all.filter(({ chapter_id }) => chapter_id === chapterId).toReversed()} />}
      </Loaded>
      {writing && <BranchDialog chapter={target} onClose={() => setWriting(false)} />}
    </>
  );
}

function Branches({ branches }: { branches: Branch[] }) {
  const cards = (status: Branch["status"]) =>
    branches
      .filter((branch) => branch.status === status)
      .map((branch) => <BranchCard key={branch.id} branch={branch} />);
  const dismissed = cards("dismissed");
  if (!branches.length) {
    return (
      <p className="muted small">
        {say(
          "Each way comes with where it leads, what it costs and the open foreshadows that it uses. They are kept here; the outline changes only when you adopt one.",
          "每条路都会写明走向、代价和用到的伏笔，并留在这里。只有你采用其中一条，章纲才会改动。",
        )}
      </p>
    );
  }
  return (
    <>
      {cards("adopted")}
      {cards("open")}
      {dismissed.length > 0 && (
        <details>
          <summary>{say(`Dismissed (${dismissed.length})`, `已搁置（${dismissed.length}）`)}</summary>
          <div className="stack">{dismissed}</div>
        </details>
      )}
    </>
  );
}
