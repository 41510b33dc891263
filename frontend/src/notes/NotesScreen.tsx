import { useMutation, useQuery } from "@tanstack/react-query";
import { ForWriters } from "@/access/access";
import { api, inBook, reply } from "@/api/client";
import { useBook } from "@/app/book";
import { formatNumber, say } from "@/app/language";
import { usePage } from "@/app/usePage";
import { CatchUp } from "@/ledger/CatchUp";
import { saveFirst } from "@/sync/chapters";
import { Button } from "@/ui/Button";
import { useFields } from "@/ui/Form";
import { Empty, Loaded } from "@/ui/feedback";
import { Tabs } from "@/ui/Tabs";
import { useDebounced } from "@/ui/useDebounced";
import { Deadlines, useDeadlines } from "./Deadlines";
import { Filters, filterOf, NO_FILTER } from "./Filters";
import { Impact } from "./Impact";
import { dimensionLabels } from "./labels";
import { NoteList } from "./NoteList";
import { useReview } from "./useReview";
import "./review.css";

const PAGES = ["open", "deadlines", "ignored", "rejected"] as const;

/** The book's notes, headed by those on what an edit broke; and the foreshadows that are owed. */
export function NotesScreen() {
  const { name, debt } = useBook();
  const [page, setPage] = usePage(PAGES);
  const { values, bind, change } = useFields(NO_FILTER);
  const filter = useDebounced(values, 200);
  const state = page === "deadlines" ? "open" : page;
  const review = useReview({ ...filterOf(filter), state });
  const deadlines = useDeadlines();
  const rules = useMutation({
    mutationFn: () => saveFirst().then(() => reply(api.POST("/books/{book}/rules", inBook(name)))),
  });
  const counts = review.data?.states ?? {};
  const aside = (counts.open ?? 0) - debt.open;
  const counted = (label: string, count = 0) => (count ? `${label} ${formatNumber(count)}` : label);
  const pressing = deadlines.data?.filter(({ standing }) => ["overdue", "due"].includes(standing)).length;
  const tabs = {
    open: counted(say("Open", "待处理"), counts.open),
    deadlines: counted(say("Foreshadows due", "伏笔期限"), pressing),
    ignored: counted(say("Ignored", "已忽略"), counts.ignored),
    rejected: counted(say("Marked wrong", "误报"), counts.rejected),
  };
  const unfiltered = JSON.stringify({ ...filter, sort: NO_FILTER.sort }) === JSON.stringify(NO_FILTER);
  return (
    <div className="screen stack review">
      <header className="row">
        <h1 className="grow">{say("Review", "审稿")}</h1>
        <ForWriters>
          <Button disabled={rules.isPending} onClick={() => rules.mutate()}>
            {rules.isPending && <span className="busy-dot" />}
            {say("Run the free rule checks", "用规则查一遍（免费）")}
          </Button>
        </ForWriters>
      </header>
      <Focus />
      <CatchUp />
      <Impact open />
      <Tabs of={tabs} value={page} onChange={setPage} />
      {page === "deadlines" ? (
        <Loaded query={deadlines}>{(all) => <Deadlines deadlines={all} />}</Loaded>
      ) : (
        <Loaded query={review}>
          {({ notes, states }) =>
            states[state] ? (
              <>
                <Filters bind={bind} onClear={unfiltered ? undefined : () => change(NO_FILTER)} />
                {state === "open" && aside > 0 && (
                  <p className="muted small">
                    {say(
                      `Not counted as debt: ${formatNumber(aside)}, from the prose check or in published chapters.`,
                      `其中 ${formatNumber(aside)} 条来自文字体检或已发布的章节，不计入欠账。`,
                    )}
                  </p>
                )}
                <NoteList key={state} notes={notes.filter((note) => note.state === state)} />
                {!notes.length && <p className="muted">{say("No note fits these filters.", "没有符合条件的批注。")}</p>}
              </>
            ) : (
              <Nothing open={state === "open"} />
            )
          }
        </Loaded>
      )}
    </div>
  );
}

function Nothing({ open }: { open: boolean }) {
  return open ? (
    <Empty title={say("No open notes", "没有待处理的批注")}>
      {say(
        "Keep writing, or run the rule checks. Audits leave notes too, and so do edits that later text relied on.",
        "接着写，或者用规则查一遍。模型审稿和牵动后文的修改，也会留下批注。",
      )}
    </Empty>
  ) : (
    <Empty title={say("Nothing here", "这里是空的")}>
      {say("Notes that you set aside wait here, and can be restored.", "放到一边的批注会留在这里，随时可以恢复。")}
    </Empty>
  );
}

function Focus() {
  const { name, settings } = useBook();
  const { data } = useQuery({
    queryKey: ["book", name, "review-focus", settings.genre, settings.preset],
    queryFn: () => reply(api.GET("/books/{book}/review/focus", inBook(name))),
  });
  if (!data) return null;
  const labels: Record<string, string> = dimensionLabels();
  return (
    <details className="muted">
      <summary>
        {say(`${data.genre}: a review looks hardest at ${data.focus}.`, `${data.genre}的审稿重点：${data.focus}。`)}
      </summary>
      <div className="stack tight small">
        <p>
          {say("Order by weight: ", "按权重的先后：")}
          {data.order.map((dimension) => labels[dimension]).join(" › ")}
        </p>
        <p>
          {say(
            `A note of level ${data.blocking_level} or above, of 5, holds a chapter back from final.`,
            `批注分 5 级，${data.blocking_level} 级及以上的会妨碍定稿。`,
          )}
        </p>
        <p>
          {say("To avoid: ", "要避免：")}
          {data.avoid.join(say("; ", "；"))}
        </p>
      </div>
    </details>
  );
}
