import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { ForWriters } from "@/access/access";
import { api, reply } from "@/api/client";
import { say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { Button } from "@/ui/Button";
import { Callout, Loaded } from "@/ui/feedback";
import { Tabs } from "@/ui/Tabs";
import { FactDialog } from "./FactDialog";
import { FactList } from "./FactList";
import { State } from "./State";

export function FactsPanel() {
  const { chapter } = useOpenChapter();
  const [page, setPage] = useState<"facts" | "state">("facts");
  return (
    <>
      <Tabs
        of={{ facts: say("In this chapter", "本章写到的"), state: say("As it opens", "开篇时的状态") }}
        value={page}
        onChange={setPage}
      />
      {page === "facts" ? <ChapterFacts /> : <State before={chapter.id} suggested={chapter.plan.cast[0]} />}
    </>
  );
}

function ChapterFacts() {
  const { book, chapter, editor } = useOpenChapter();
  const [quote, setQuote] = useState<string | null>(null);
  const facts = useQuery({
    queryKey: ["facts", chapter.id],
    queryFn: () =>
      reply(api.GET("/books/{book}/facts", { params: { path: { book: book.name }, query: { chapter: chapter.id } } })),
  });
  const add = () =>
    setQuote(editor.state.doc.textBetween(editor.state.selection.from, editor.state.selection.to, "\n"));
  return (
    <>
      <ForWriters>
        <div className="row">
          <p className="grow muted small">
            {say("Select a sentence first, and it becomes the source.", "先选中一句话，它就是出处。")}
          </p>
          <Button small icon={Plus} onClick={add}>
            {say("Add a fact", "补记事实")}
          </Button>
        </div>
      </ForWriters>
      <Loaded query={facts}>
        {({ facts, unread }) => (
          <>
            {unread.includes(chapter.number ?? chapter.id) && (
              <Callout>
                {say(
                  "Not all of this text has been read yet. An audit reads its facts.",
                  "这一版正文还没读完。审稿时会顺便记下其中的事实。",
                )}
              </Callout>
            )}
            <FactList facts={facts} />
          </>
        )}
      </Loaded>
      {quote !== null && <FactDialog place={{ chapter: chapter.id, quote }} onClose={() => setQuote(null)} />}
    </>
  );
}
