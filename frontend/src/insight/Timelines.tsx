/** Foreshadows, plotlines and people as bars along the chapters. */

import type { ReactNode } from "react";
import { useBook } from "@/app/book";
import { count, say } from "@/app/language";
import { goToScreen } from "@/app/routes";
import { NoForeshadows } from "@/plan/NoForeshadows";
import { Button } from "@/ui/Button";
import { Badge, Empty, type Tone } from "@/ui/feedback";
import { Paged } from "@/ui/Paged";
import { Section } from "@/ui/Section";
import { Cite, SourceBadge } from "./Chart";
import { type PartProps, percent, type Range, type Report, ticks } from "./report";

type Thread = Report["foreshadows"][number];

const statuses = (): Record<Thread["status"], [string, Tone]> => ({
  overdue: [say("Overdue", "已逾期"), "high"],
  due: [say("Due", "将到期"), "medium"],
  open: [say("Open", "未回收"), "low"],
  paid: [say("Paid off", "已回收"), "good"],
  planned: [say("Not planted", "未埋下"), "plain"],
});

export function Foreshadows({ report, range }: PartProps) {
  const latest = report.reading_power.at(-1)?.chapter ?? 1;
  const order = Object.keys(statuses());
  const shown = report.foreshadows
    .filter(({ plant, payoff }) => (plant?.at ?? 0) <= range[1] && (payoff?.at ?? latest) >= range[0])
    .sort((one, other) => order.indexOf(one.status) - order.indexOf(other.status));
  if (!report.foreshadows.length) return <NoForeshadows title={say("No foreshadows yet", "还没有伏笔")} />;
  const ahead = shown.map(({ due }) => due ?? 0).filter((due) => due <= latest + Math.max(5, latest / 4));
  const drawn: Range = range[1] < latest ? range : [range[0], Math.max(latest, ...ahead)];
  return (
    <Section
      title={say("Foreshadows", "伏笔")}
      hint={say(
        "From planting to payoff; the upright mark is the deadline. Open a row for its sentences.",
        "横条从埋下画到回收，竖线是回收期限。点开一行可看原文。",
      )}
    >
      <div className="timeline">
        <Axis range={drawn} />
        <Paged items={shown}>{(one) => <ThreadRow key={one.name} thread={one} range={drawn} latest={latest} />}</Paged>
      </div>
    </Section>
  );
}

function ThreadRow({ thread, range, latest }: { thread: Thread; range: Range; latest: number }) {
  const { name, note, plant, payoff, due, source } = thread;
  const [label, tone] = statuses()[thread.status];
  const start = plant ?? payoff;
  const marked = due !== null && due >= range[0] && due <= range[1];
  return (
    <Row
      {...{ name, label, tone, range }}
      runs={start ? [[start.at, payoff?.at ?? latest]] : []}
      mark={marked && <b style={{ left: `${percent(due + 0.5, range)}%` }} />}
    >
      <p className="row small">
        <span className="grow">
          {note} {due && say(`Due in chapter ${due}.`, `期限：第 ${due} 章。`)}
        </span>
        <SourceBadge source={source} />
      </p>
      <Cite spot={plant} />
      <Cite spot={payoff} />
    </Row>
  );
}

export function Presence({ report, range }: PartProps) {
  if (!report.presence.length) return null;
  const shown = report.presence.toSorted((one, other) => Number(other.absent) - Number(one.absent));
  return (
    <Section
      title={say("Plotlines and people", "情节线与出场")}
      hint={say(
        "The chapters that name each. Those away for 10 chapters or more come first.",
        "色块是提到它的章。连续 10 章以上没出现的排在前面。",
      )}
    >
      <div className="timeline">
        <Axis range={range} />
        <Paged items={shown}>
          {({ name, kind, runs, absent, gap, chapters, last }) => (
            <Row
              key={kind + name}
              {...{ runs, range }}
              name={kind === "plotline" ? say(`Plot: ${name}`, `情节线：${name}`) : name}
              tone={absent ? "medium" : "good"}
              label={absent ? say(`Away ${gap}`, `缺席 ${gap} 章`) : ""}
            >
              <p className="small">
                {say(`In ${count(chapters, "chapter", "")}, last here:`, `共 ${chapters} 章，最近一次：`)}
              </p>
              <Cite spot={last} />
            </Row>
          )}
        </Paged>
      </div>
    </Section>
  );
}

interface RowProps {
  name: string;
  label: string;
  tone: Tone;
  runs: number[][];
  range: Range;
  mark?: ReactNode;
  children: ReactNode;
}

function Row({ name, label, tone, runs, range, mark, children }: RowProps) {
  const bars = runs
    .filter(([first = 0, last = 0]) => first <= range[1] && last >= range[0])
    .map(([first = 0, last = 0]) => {
      const start = percent(first, range);
      return `M${start} 0h${Math.max(0.25, percent(last + 1, range) - start)}v1H${start}z`;
    });
  return (
    <li>
      <details>
        <summary className="track-row">
          <span className="clip" title={name}>
            {name}
          </span>
          <span className="track" data-tone={tone}>
            <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
              <path d={bars.join("")} />
            </svg>
            {mark}
          </span>
          <span>{label && <Badge tone={tone}>{label}</Badge>}</span>
        </summary>
        <div className="stack tight">{children}</div>
      </details>
    </li>
  );
}

function Axis({ range }: { range: Range }) {
  return (
    <div className="track-row" aria-hidden>
      <span />
      <Ranks range={range} />
    </div>
  );
}

export function Ranks({ range }: { range: Range }) {
  return (
    <span className="ranks muted" aria-hidden>
      {ticks(range).map((rank) => (
        <span key={rank} style={{ left: `${percent(rank + 0.5, range)}%` }}>
          {rank}
        </span>
      ))}
    </span>
  );
}

export function ToBible({ title, children }: { title: string; children: string }) {
  const { name } = useBook();
  return (
    <Empty title={title}>
      <p>{children}</p>
      <Button onClick={() => goToScreen(name, "bible")}>{say("Open the bible", "打开设定")}</Button>
    </Empty>
  );
}
