import { ChevronLeft, ChevronRight } from "lucide-react";
import type { MouseEvent, ReactNode } from "react";
import { CartesianGrid, ComposedChart, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import { say } from "@/app/language";
import { QuoteLink } from "@/desk/QuoteLink";
import { IconButton } from "@/ui/Button";
import { Badge } from "@/ui/feedback";
import { type Source, type Spot, sourceLabels } from "./report";

export const MOST_POINTS = 60;
const AXIS_HEIGHT = 20;
const AXIS = { stroke: "var(--line-strong)", tick: { fill: "var(--muted)", fontSize: 11 }, tickLine: false };

export const COLOURS = {
  green: "var(--accent)",
  amber: "var(--chart-amber)",
  blue: "var(--chart-blue)",
  red: "var(--high)",
};

export const line = (colour: string) =>
  ({ stroke: colour, strokeWidth: 1.6, dot: { r: 1.8, fill: colour }, isAnimationActive: false }) as const;

interface ChartProps {
  label: string;
  points: { name: string; chapter: number }[];
  domain: [number, number];
  /** Colours, by what they stand for. */
  legend: Record<string, string>;
  chosen: number;
  onChoose: (rank: number) => void;
  children: ReactNode;
}

export function Chart({ label, points, domain, legend, chosen, onChoose, children }: ChartProps) {
  // By position: the chart's own index follows the pointer late, and a tap not at all.
  const choose = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const grid = currentTarget.querySelector(".recharts-cartesian-grid")?.getBoundingClientRect();
    if (!grid || clientY > grid.bottom + AXIS_HEIGHT) return;
    const point = points[Math.floor((points.length * (clientX - grid.left)) / grid.width)];
    if (point) onChoose(point.chapter);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the stepper and the list of chapters do the same by keyboard
    <figure className="plot card" onClick={choose}>
      <ComposedChart
        responsive
        width="100%"
        style={{ height: "clamp(170px, 22vh, 260px)" }}
        data={points}
        aria-label={label}
      >
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis dataKey="name" scale="band" minTickGap={24} height={AXIS_HEIGHT} {...AXIS} />
        <YAxis width={30} tickCount={3} domain={domain} axisLine={false} {...AXIS} />
        <ReferenceLine x={`${chosen}`} position="middle" stroke="var(--muted)" strokeDasharray="2 3" />
        <Tooltip
          formatter={(amount) => Number(amount).toFixed(2)}
          labelFormatter={(name) => say(`Chapter ${name}`, `第 ${name} 章`)}
          isAnimationActive={false}
          itemStyle={{ color: "var(--ink)", padding: 0 }}
          contentStyle={{ background: "var(--raised)", borderColor: "var(--line)", fontSize: 12 }}
        />
        {children}
      </ComposedChart>
      <Legend of={legend} />
    </figure>
  );
}

export function Legend({ of }: { of: Record<string, string> }) {
  return (
    <figcaption className="legend row wrap muted small">
      {Object.entries(of).map(([label, background]) => (
        <span key={label}>
          <i style={{ background }} /> {label}
        </span>
      ))}
    </figcaption>
  );
}

interface StepperProps {
  lines: { chapter: number; label: string }[];
  chosen: number;
  onChoose: (rank: number) => void;
}

/** The line for the chosen chapter, or the nearest one that there is. */
export const nearest = <Line extends { chapter: number }>(lines: Line[], chosen: number) =>
  lines.findLast(({ chapter }) => chapter <= chosen) ?? lines[0];

/** A chapter's name, with a way to its neighbours that needs no pointer. */
export function Stepper({ lines, chosen, onChoose }: StepperProps) {
  const index = lines.findIndex(({ chapter }) => chapter === chosen);
  const to = (other = lines[-1]) => ({ disabled: !other, onClick: () => other && onChoose(other.chapter) });
  return (
    <div className="row">
      <strong className="grow clip">{lines[index]?.label}</strong>
      <IconButton small icon={ChevronLeft} label={say("Previous chapter", "上一章")} {...to(lines[index - 1])} />
      <IconButton small icon={ChevronRight} label={say("Next chapter", "下一章")} {...to(lines[index + 1])} />
    </div>
  );
}

export const SourceBadge = ({ source }: { source: Source }) => <Badge>{sourceLabels()[source]}</Badge>;

export const Cite = ({ spot }: { spot: Pick<Spot, "chapter_id" | "quote"> | null }) =>
  spot && <QuoteLink chapterId={spot.chapter_id} quote={spot.quote} />;
