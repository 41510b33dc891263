import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { ForWriters } from "@/access/access";
import { api, reply } from "@/api/client";
import { useBook } from "@/app/book";
import { formatNumber, say } from "@/app/language";
import { usePage } from "@/app/usePage";
import { QuoteLink } from "@/desk/QuoteLink";
import { Impact } from "@/notes/Impact";
import { NoForeshadows } from "@/plan/NoForeshadows";
import { Button } from "@/ui/Button";
import { Badge, Loaded } from "@/ui/feedback";
import { SelectField, TextField } from "@/ui/fields";
import { Paged } from "@/ui/Paged";
import { Tabs } from "@/ui/Tabs";
import { useDebounced } from "@/ui/useDebounced";
import { AsOf } from "./AsOf";
import { CatchUp } from "./CatchUp";
import { FactDialog } from "./FactDialog";
import { FactList } from "./FactList";
import { type Fact, STATUS_MARKS, statusLabels } from "./labels";
import { World } from "./World";
import "./ledger.css";

const PAGES = { state: World, facts: AllFacts, foreshadows: Foreshadows };

export function LedgerScreen() {
  const [before, setBefore] = useState("");
  const [adding, setAdding] = useState(false);

  const labels = {
    state: say("State", "状态"),
    facts: say("All facts", "全部事实"),
    foreshadows: say("Foreshadows", "伏笔"),
  };
  const [page, setPage] = usePage(labels);
  const Page = PAGES[page];
  return (
    <div className="screen stack">
      <header className="row">
        <h1 className="grow">{say("Ledger", "台账")}</h1>
        <ForWriters>
          <Button icon={Plus} onClick={() => setAdding(true)}>
            {say("Add a fact", "补记事实")}
          </Button>
        </ForWriters>
      </header>
      <CatchUp />
      <Impact />
      <Tabs of={labels} value={page} onChange={setPage} />
      <AsOf value={before} onChange={setBefore} />
      <Page before={useDebounced(before, 120)} />
      {adding && <FactDialog onClose={() => setAdding(false)} />}
    </div>
  );
}

const asOf = (book: string, before: string) => ({ params: { path: { book }, query: { before: before || undefined } } });

function AllFacts({ before }: { before: string }) {
  const { name, chapters } = useBook();
  const [sought, setSought] = useState("");
  const [status, setStatus] = useState("");
  const facts = useQuery({
    queryKey: ["facts", name, "all", before],
    queryFn: async () => (await reply(api.GET("/books/{book}/facts", asOf(name, before)))).facts.toReversed(),
    placeholderData: keepPreviousData,
  });
  const mentioning = facts.data?.filter(({ text }) => text.toLowerCase().includes(sought.trim().toLowerCase())) ?? [];
  const counted = (one: string) => formatNumber(mentioning.filter((fact) => fact.status === one).length);
  const statuses = (Object.keys(STATUS_MARKS) as Fact["status"][]).map((one) => [
    one,
    `${STATUS_MARKS[one]} ${statusLabels()[one]} · ${counted(one)}`,
  ]);
  // The latest first, but what is planned for chapters that have no text yet would bury it.
  const unwritten = new Set(chapters.filter(({ length }) => !length).map(({ id }) => id));
  const ahead = ({ chapter_id }: Fact) => Number(unwritten.has(chapter_id ?? ""));
  const shown = mentioning
    .filter((fact) => !status || fact.status === status)
    .sort((one, other) => ahead(one) - ahead(other));
  return (
    <>
      <div className="row">
        <TextField
          label={say("Only those that mention", "只看提到这个词的")}
          type="search"
          value={sought}
          onChange={setSought}
        />
        <SelectField
          label={say("Standing", "状态")}
          options={{ "": say("All", "全部"), ...Object.fromEntries(statuses) }}
          value={status}
          onChange={setStatus}
        />
      </div>
      <Loaded query={facts}>
        {() =>
          shown.length ? (
            <FactList facts={shown} />
          ) : (
            <p className="muted">
              {say(
                "No such facts. Audits read them from the text, and you can add your own.",
                "没有这样的事实。审稿时会从正文里读出来，也可以自己补记。",
              )}
            </p>
          )
        }
      </Loaded>
    </>
  );
}

function Foreshadows({ before }: { before: string }) {
  const { name } = useBook();
  const foreshadows = useQuery({
    queryKey: ["facts", name, "foreshadows", before],
    queryFn: () => reply(api.GET("/books/{book}/foreshadows", asOf(name, before))),
    placeholderData: keepPreviousData,
  });
  const labels: Record<string, string> = {
    planned: say("Not planted", "未埋下"),
    open: say("Open", "未回收"),
    paid: say("Paid off", "已回收"),
  };
  return (
    <Loaded query={foreshadows}>
      {(all) =>
        all.length ? (
          <Paged items={all}>
            {({ name, status, due, note, plant, payoff }) => (
              <li key={name} className="stack tight">
                <div className="row">
                  <strong className="grow">{name}</strong>
                  {due && <span className="muted small">{say(`By chapter ${due}`, `应收于第 ${due} 章`)}</span>}
                  <Badge tone={status === "open" ? "medium" : "plain"}>{labels[status] ?? status}</Badge>
                </div>
                {note && <p>{note}</p>}
                {[plant, payoff].map(
                  (fact) =>
                    fact?.chapter_id &&
                    fact.quote && <QuoteLink key={fact.id} chapterId={fact.chapter_id} quote={fact.quote} />,
                )}
              </li>
            )}
          </Paged>
        ) : (
          <NoForeshadows title={say("No foreshadows yet", "还没有伏笔")} />
        )
      }
    </Loaded>
  );
}
