/** Loaded on demand, with the chart libraries. */

import { useState } from "react";
import { say } from "@/app/language";
import { usePage } from "@/app/usePage";
import { Options } from "@/ui/fields";
import { Tabs } from "@/ui/Tabs";
import { Arcs } from "./Arcs";
import { Drift } from "./Drift";
import { Graph } from "./Graph";
import { Pull } from "./Pull";
import { Readers } from "./Readers";
import type { Range, Report } from "./report";
import { Foreshadows, Presence } from "./Timelines";

const STRETCH = 50;

const tabs = () => ({
  pull: say("Pull", "追读"),
  readers: say("Readers", "读者"),
  threads: say("Foreshadows", "伏笔"),
  people: say("People", "人物"),
  links: say("Distant links", "呼应"),
  drift: say("Drift", "漂移"),
});

export default function Parts({ report, onAsk }: { report: Report; onAsk: () => void }) {
  const [tab, setTab] = usePage(tabs());
  const latest = report.reading_power.at(-1)?.chapter ?? 1;
  const [start, setStart] = useState(0);
  const [choice, setChoice] = useState<number | null>(null);
  const stretch = (first: number): Range => (first ? [first, Math.min(latest, first + STRETCH - 1)] : [1, latest]);
  const range = stretch(start <= latest ? start : 0);
  const onChoose = (rank: number) => {
    setChoice(rank);
    if (latest > STRETCH) setStart(rank - ((rank - 1) % STRETCH));
  };
  const chosen = choice && choice >= range[0] && choice <= range[1] ? choice : range[1];
  const shared = { report, range, chosen, onChoose };
  const starts = Array.from({ length: Math.ceil(latest / STRETCH) }, (_, index) => index * STRETCH + 1);
  return (
    <>
      <div className="row parts">
        <Tabs className="wrap grow" of={tabs()} value={tab} onChange={setTab} />
        {latest > STRETCH && (
          <select
            className="input"
            aria-label={say("Chapters shown", "显示范围")}
            value={start}
            onChange={(event) => setStart(Number(event.target.value))}
          >
            <option value={0}>{say("Whole book", "全书")}</option>
            <Options of={Object.fromEntries(starts.map((first) => [first, stretch(first).join("–")]))} />
          </select>
        )}
      </div>
      <div className="stack loose">
        {tab === "pull" && <Pull {...shared} />}
        {tab === "readers" && <Readers {...shared} onAsk={onAsk} />}
        {tab === "threads" && <Foreshadows {...shared} />}
        {tab === "people" && <Graph graph={report.graph} />}
        {tab === "people" && <Presence {...shared} />}
        {tab === "links" && <Arcs {...shared} />}
        {tab === "drift" && <Drift {...shared} />}
      </div>
    </>
  );
}
