import { useMutation, useQuery } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { ForWriters } from "@/access/access";
import { api, inBook, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { goToBook, goToChapter } from "@/app/routes";
import { usePage } from "@/app/usePage";
import { showPanel } from "@/desk/layout";
import { Button } from "@/ui/Button";
import { Empty, Loaded, Warnings } from "@/ui/feedback";
import { download } from "@/ui/files";
import { Section } from "@/ui/Section";
import { Table } from "@/ui/Table";
import { Tabs } from "@/ui/Tabs";
import { type Check, Verdict } from "./labels";
import { ProseSettings } from "./ProseSettings";
import { useWaive } from "./useWaive";
import "./prose.css";

const Charts = lazy(() => import("./Charts"));
const WORST_SHOWN = 8;

export function ProseScreen() {
  const { name, title, chapter_count } = useBook();
  const tabs = { report: say("Report", "报告"), settings: say("Baseline and word lists", "基准与词表") };
  const [page, setPage] = usePage(tabs);
  const save = useMutation({
    async mutationFn() {
      const { html } = await reply(api.GET("/books/{book}/prose/page", inBook(name)));
      download(`${title}.html`, new Blob([html], { type: "text/html" }));
    },
  });
  return (
    <div className="screen stack loose">
      <header className="stack">
        <div className="row">
          <h1 className="grow">{say("Prose report", "文字体检")}</h1>
          <Button disabled={save.isPending || !chapter_count} onClick={() => save.mutate()}>
            {say("Save as a web page", "存为网页")}
          </Button>
        </div>
        <Tabs of={tabs} value={page} onChange={setPage} />
      </header>
      {page === "report" ? <Report /> : <ProseSettings />}
    </div>
  );
}

function Report() {
  const { name, chapter_count } = useBook();
  const report = useQuery({
    queryKey: ["prose-report", name],
    queryFn: () => reply(api.GET("/books/{book}/prose", inBook(name))),
    enabled: chapter_count > 0,
  });
  const open = ({ id }: Check) => {
    showPanel("prose");
    goToChapter(name, id ?? "");
  };
  if (!chapter_count)
    return (
      <Empty title={say("Nothing to measure yet", "还没有正文")}>
        <p>{say("Write or import a chapter first.", "先写一章，或导入书稿。")}</p>
        <Button onClick={() => goToBook(name)}>{say("Go and write", "去写")}</Button>
      </Empty>
    );
  return (
    <Loaded query={report}>
      {(report) => (
        <>
          <p className="muted">{report.caveat}</p>
          <Warnings of={report.warnings} />
          <Suspense>
            <Charts report={report} onOpen={open} />
          </Suspense>
          <Highest chapters={report.chapters} onOpen={open} />
          <Phrases phrases={report.phrases} />
        </>
      )}
    </Loaded>
  );
}

function Highest({ chapters, onOpen }: { chapters: Check[]; onOpen: (chapter: Check) => void }) {
  const highest = chapters.toSorted((one, other) => other.score - one.score).slice(0, WORST_SHOWN);
  return (
    <Section title={say("The highest scores", "分数最高的章节")}>
      <Table
        head={[say("Chapter", "章节"), say("Score", "分数"), say("Verdict", "结论"), say("Mostly from", "主要来自")]}
        rows={highest.map((chapter) => [
          <button key="open" type="button" className="link" onClick={() => onOpen(chapter)}>
            {chapter.number} {chapter.title}
          </button>,
          Math.round(chapter.score),
          <Verdict key="verdict" verdict={chapter.verdict} />,
          chapter.contributions.find(({ points }) => points > 0)?.label,
        ])}
      />
    </Section>
  );
}

function Phrases({ phrases }: Pick<Schemas["ProseReport"], "phrases">) {
  const waive = useWaive();
  if (!phrases.length) return null;
  return (
    <Section title={say("Pet phrases", "常用的说法")}>
      <Table
        head={[say("Phrase", "说法"), say("Times", "次数"), say("Chapters", "章数"), say("Meant?", "有意为之？")]}
        rows={phrases.map(({ text, count, chapters }) => [
          text,
          count,
          chapters,
          <ForWriters key="keep">
            <Button small look="quiet" onClick={() => waive({ kind: "catchphrase", text })}>
              {say("Keep as a catchphrase", "留作口头禅")}
            </Button>
          </ForWriters>,
        ])}
      />
    </Section>
  );
}
