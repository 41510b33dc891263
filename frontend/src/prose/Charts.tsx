/** Loaded on demand: the chart library is as large as the rest of the workbench. */
import { useState } from "react";
import { Line, LineChart, ReferenceArea, Tooltip, XAxis, YAxis } from "recharts";
import type { Schemas } from "@/api/types";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import type { Check } from "./labels";

const FIRST_SHOWN = 6;
const MOST_DOTS = 60;
const AXIS = { stroke: "var(--line-strong)", tick: { fill: "var(--muted)", fontSize: 11 }, tickLine: false };

interface ChartProps {
  label: string;
  hint?: string;
  domain?: [number, number];
  band?: { low: number | null; high: number | null };
  value: (chapter: Check) => number | null | undefined;
  chapters: Check[];
  onOpen: (chapter: Check) => void;
}

export default function Charts({ report, onOpen }: { report: Schemas["ProseReport"]; onOpen: ChartProps["onOpen"] }) {
  const [all, setAll] = useState(false);
  const { chapters } = report;
  const shared = { chapters, onOpen };
  const outside = ({ name, low, high }: Schemas["Measure"]) =>
    chapters.filter(
      ({ metrics: { [name]: value } }) => value !== undefined && (value < (low ?? value) || value > (high ?? value)),
    ).length;
  const measures = report.measures.toSorted((one, other) => outside(other) - outside(one));
  return (
    <div className="stack">
      <Chart
        label={say("Score: higher is more machine-like", "总分：越高越像机器写的")}
        value={({ score }) => score}
        domain={[0, 100]}
        {...shared}
      />
      {chapters.some(({ drift }) => drift !== null) && (
        <Chart
          label={say("Drift from the anchor chapters", "与基准章的文风偏离")}
          value={({ drift }) => drift}
          {...shared}
        />
      )}
      <p className="muted small">
        {say(
          "The tinted band is the ordinary range. Click a point to open its chapter.",
          "色带是常见范围。点一下图上的点，可打开那一章。",
        )}
      </p>
      <div className="charts">
        {measures.slice(0, all ? undefined : FIRST_SHOWN).map((measure) => (
          <Chart
            key={measure.name + measure.language}
            label={measure.label}
            hint={measure.advice}
            band={measure}
            value={({ metrics }) => metrics[measure.name]}
            {...shared}
          />
        ))}
      </div>
      {!all && measures.length > FIRST_SHOWN && (
        <Button onClick={() => setAll(true)}>
          {say(`All ${measures.length} measures`, `全部 ${measures.length} 项指标`)}
        </Button>
      )}
    </div>
  );
}

function Chart({ label, hint, domain, band, value, chapters, onOpen }: ChartProps) {
  const points = chapters.map((chapter) => ({ name: chapter.number ?? chapter.title, value: value(chapter) }));
  const open = (index: unknown) => {
    const chapter = chapters[Number(index ?? Number.NaN)];
    if (chapter) onOpen(chapter);
  };
  return (
    <figure className="chart card" title={hint}>
      <figcaption className="clip small">{label}</figcaption>
      <LineChart
        responsive
        width="100%"
        height={130}
        data={points}
        title={label}
        onClick={({ activeIndex }) => open(activeIndex)}
      >
        {band && (band.low ?? band.high) !== null && (
          <ReferenceArea
            y1={band.low ?? undefined}
            y2={band.high ?? undefined}
            ifOverflow="extendDomain"
            fill="var(--accent)"
            fillOpacity={0.1}
          />
        )}
        <XAxis dataKey="name" minTickGap={24} height={20} {...AXIS} />
        <YAxis width={34} domain={domain} tickCount={3} {...AXIS} />
        <Tooltip
          formatter={(amount) => Number(amount).toFixed(1)}
          isAnimationActive={false}
          contentStyle={{ background: "var(--raised)", borderColor: "var(--line)", fontSize: 12 }}
        />
        <Line
          dataKey="value"
          name={label}
          stroke="var(--accent)"
          dot={points.length <= MOST_DOTS && { r: 2 }}
          isAnimationActive={false}
        />
      </LineChart>
    </figure>
  );
}
