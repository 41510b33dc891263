import { useMutation, useQuery } from "@tanstack/react-query";
import { RefreshCw } from "lucide-react";
import { lazy, Suspense, useEffect, useRef, useState } from "react";
import { useAccess } from "@/access/access";
import { api, inBook, reply } from "@/api/client";
import { SHOWN_IN_PLACE } from "@/api/queries";
import { useBook } from "@/app/book";
import { count, formatTime, say } from "@/app/language";
import { goToBook } from "@/app/routes";
import { Button } from "@/ui/Button";
import { Empty, Failure, Loaded } from "@/ui/feedback";
import { Offer, Progress } from "./Asking";
import { type Report, surveyBook } from "./report";
import "./insight.css";

const Parts = lazy(() => import("./Parts"));

export function InsightScreen() {
  const { name } = useBook();
  const { writes } = useAccess();
  const [asking, setAsking] = useState(false);
  const stored = useQuery({
    queryKey: ["insight", name],
    queryFn: () => reply(api.GET("/books/{book}/insight", inBook(name))),
  });
  const survey = useMutation({
    meta: SHOWN_IN_PLACE,
    mutationFn: () => surveyBook(name),
  });
  // Once a visit: a book that is being written in the background is out of date again at once.
  const refreshed = useRef(false);
  const outdated = stored.data?.outdated;
  useEffect(() => {
    if (!outdated || refreshed.current) return;
    refreshed.current = true;
    survey.mutate();
  }, [outdated, survey.mutate]);
  const report = stored.data?.report;
  const ask = () => setAsking(true);
  return (
    <div className="screen insight stack">
      <header className="row">
        <h1 className="grow">{say("Insight", "洞察")}</h1>
        {outdated && report && (
          <Button icon={RefreshCw} disabled={survey.isPending} onClick={() => survey.mutate()}>
            {survey.isPending ? say("Updating…", "正在更新…") : say("Update (free)", "更新（免费）")}
          </Button>
        )}
        {!!report?.coverage.chapters && writes && (
          <Button onClick={ask}>{say("Have a model read…", "请模型来读…")}</Button>
        )}
      </header>
      <Progress />
      <Failure error={survey.error} />
      <Loaded query={stored}>
        {() =>
          report ? <Shown report={report} onAsk={ask} /> : <Measuring failed={survey.isError} onRetry={survey.mutate} />
        }
      </Loaded>
      {asking && <Offer onClose={() => setAsking(false)} />}
    </div>
  );
}

function Measuring({ failed, onRetry }: { failed: boolean; onRetry: () => void }) {
  if (failed) return <Button onClick={() => onRetry()}>{say("Try again", "重试")}</Button>;
  return (
    <Empty title={say("Going through the book", "正在通读全书")}>
      <progress aria-label={say("Loading", "正在加载")} />
      <p>{say("This is free. Next time only what has changed is measured.", "这一步不花钱。下次只重算改动过的章。")}</p>
    </Empty>
  );
}

function Shown({ report, onAsk }: { report: Report; onAsk: () => void }) {
  const { name } = useBook();
  const { chapters, read, abridged, unfounded } = report.coverage;
  if (!chapters)
    return (
      <Empty title={say("Nothing to measure yet", "还没有可看的正文")}>
        <p>{say("Write a chapter, and its pull and tension appear here.", "写下第一章，这里就会出现追读力和张力。")}</p>
        <Button onClick={() => goToBook(name)}>{say("Go and write", "去写")}</Button>
      </Empty>
    );
  const facts = [
    formatTime(report.created_at),
    say(`a model has read ${read} of ${count(chapters, "chapter", "")}`, `全书 ${chapters} 章，模型读过 ${read} 章`),
    read < chapters && say("figures for unread chapters are heuristics", "没读过的章用词表估算（启发式）"),
    abridged.length && say(`${abridged.length} read in part, being too long`, `${abridged.length} 章过长，只读了节选`),
    unfounded &&
      say(`${count(unfounded, "claim", "")} without a real quote left out`, `${unfounded} 条判断查无引文，已舍弃`),
  ];
  return (
    <>
      <p className="muted small">{facts.filter(Boolean).join(" · ")}</p>
      <Suspense fallback={<progress className="loading" aria-label={say("Loading", "正在加载")} />}>
        <Parts report={report} onAsk={onAsk} />
      </Suspense>
    </>
  );
}
