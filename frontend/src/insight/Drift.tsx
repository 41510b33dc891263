import { Bar, Line, ReferenceLine } from "recharts";
import { count, say } from "@/app/language";
import { dimensionLabels } from "@/notes/labels";
import { Badge } from "@/ui/feedback";
import { Paged } from "@/ui/Paged";
import { Section } from "@/ui/Section";
import { Chart, Cite, COLOURS, line, MOST_POINTS, SourceBadge } from "./Chart";
import { binned, type PartProps, type Range, type Spot, within } from "./report";

const LIMIT = { stroke: COLOURS.red, strokeDasharray: "5 4", ifOverflow: "extendDomain" } as const;

const among = <Item extends Spot>(spots: Item[], [first, last]: Range) =>
  spots.filter(({ at }) => (at || 1) >= first && at <= last).reverse();

export function Drift(props: PartProps) {
  return (
    <>
      <Style {...props} />
      <World {...props} />
      <Ignored {...props} />
    </>
  );
}

function Style({ report: { drift }, range, onChoose }: PartProps) {
  const [title, distance] = [say("Style drift", "文风漂移"), say("Distance from the baseline", "与基准的距离")];
  const hint = {
    anchors: say("Measured against your anchor chapters.", "以你选的基准章为准。"),
    opening: say(
      "Measured against the opening chapters. You can choose others in the prose report.",
      "以开头几章为基准；可在“文字体检”里另选基准章。",
    ),
    none: say("There is too little text to measure this yet. Keep writing.", "正文还太少，暂时量不出来。接着写吧。"),
  }[drift.baseline];
  const lines = within(drift.style, range);
  return (
    <Section title={title} hint={hint}>
      {lines.length > 0 && (
        <Chart
          label={title}
          points={binned(lines, { distance: (one) => one.distance }, MOST_POINTS)}
          domain={[0, 2]}
          legend={{ [distance]: COLOURS.green, [say("Threshold", "警戒线")]: COLOURS.red }}
          chosen={0}
          onChoose={onChoose}
        >
          <ReferenceLine y={drift.style_limit} {...LIMIT} />
          <Line dataKey="distance" name={distance} {...line(COLOURS.green)} />
        </Chart>
      )}
      <Paged items={lines.filter(({ drifted }) => drifted).reverse()}>
        {(one) => (
          <li key={one.chapter_id} className="stack tight">
            <p className="small">
              <Badge tone="medium">{one.distance.toFixed(2)}</Badge> {one.reasons.join(" ")}
            </p>
            <Cite spot={one} />
          </li>
        )}
      </Paged>
    </Section>
  );
}

function World({ report: { drift, coverage, reading_power }, range, onChoose }: PartProps) {
  const [title, label] = [
    say("World-rule drift", "世界规则漂移"),
    say("Breaches within five chapters", "五章之内的越界次数"),
  ];
  const lately = ({ chapter }: { chapter: number }) =>
    drift.world.filter(({ at }) => at <= chapter && at > chapter - 5).length;
  const hints = [
    !drift.rules &&
      say("The bible has no red lines or world rules. Add some there.", "设定里还没有红线或世界规则，可以去添加。"),
    !drift.world.length && say("No breach has been found.", "没有发现越界之处。"),
    coverage.unaudited &&
      say(
        `No model has audited ${count(coverage.unaudited, "chapter", "")}, where only plain breaches are seen.`,
        `有 ${coverage.unaudited} 章未经模型审稿，只能查出字面上的越界。`,
      ),
  ];
  return (
    <Section title={title} hint={hints.filter(Boolean).join(" ")}>
      {drift.world.length > 0 && (
        <Chart
          label={title}
          points={binned(within(reading_power, range), { lately }, MOST_POINTS)}
          domain={[0, drift.world_limit + 1]}
          legend={{ [label]: COLOURS.amber, [say("Threshold", "警戒线")]: COLOURS.red }}
          chosen={0}
          onChoose={onChoose}
        >
          <ReferenceLine y={drift.world_limit} {...LIMIT} />
          <Bar dataKey="lately" name={label} fill={COLOURS.amber} maxBarSize={36} isAnimationActive={false} />
        </Chart>
      )}
      <Paged items={among(drift.world, range)}>
        {(one) => (
          <li key={one.chapter_id + one.quote + one.message} className="stack tight">
            <p className="row small">
              <span className="grow">{one.message}</span> <SourceBadge source={one.source} />
            </p>
            <Cite spot={one} />
          </li>
        )}
      </Paged>
    </Section>
  );
}

function Ignored({ report: { ignored_notes, reading_power }, range, onChoose }: PartProps) {
  const title = say("Ignored notes", "已忽略的批注");
  const hint = ignored_notes.length
    ? say("What you have let stand. Many of one kind may be a habit.", "你放过的问题。同一类积得多了，也许是个习惯。")
    : say("You have ignored none whose words are still in the text.", "没有被忽略而原文仍在的批注。");
  const notes = ({ chapter }: { chapter: number }) => ignored_notes.filter(({ at }) => at === chapter).length;
  return (
    <Section title={title} hint={hint}>
      {ignored_notes.length > 0 && (
        <Chart
          label={title}
          points={binned(within(reading_power, range), { notes }, MOST_POINTS)}
          domain={[0, 2]}
          legend={{ [say("In a chapter", "每章条数")]: COLOURS.blue }}
          chosen={0}
          onChoose={onChoose}
        >
          <Bar dataKey="notes" name={title} fill={COLOURS.blue} maxBarSize={36} isAnimationActive={false} />
        </Chart>
      )}
      <Paged items={among(ignored_notes, range)}>
        {(one) => (
          <li key={one.id} className="stack tight">
            <p className="small">
              <Badge tone={one.severity}>{dimensionLabels()[one.dimension]}</Badge> {one.message}
            </p>
            <Cite spot={one} />
          </li>
        )}
      </Paged>
    </Section>
  );
}
