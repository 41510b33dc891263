import { Bar, Line } from "recharts";
import { say } from "@/app/language";
import { Section } from "@/ui/Section";
import { Chart, Cite, COLOURS, line, MOST_POINTS, nearest, SourceBadge, Stepper } from "./Chart";
import { binned, type PartProps, type Report, within } from "./report";

const BAR = { stackId: "power", maxBarSize: 36, isAnimationActive: false, fillOpacity: 0.85 };

const labels = () => ({
  hook: say("Closing hook", "章末钩子"),
  payoff: say("Payoffs", "爽点"),
  rewards: say("Small rewards", "小甜头"),
  score: say("Score, less overdue promises", "扣除逾期伏笔后的得分"),
  opening: say("Opening", "开头"),
  middle: say("Middle", "中段"),
  end: say("End", "结尾"),
});

export function Pull({ report, range, chosen, onChoose }: PartProps) {
  const words = labels();
  const power = binned(
    within(report.reading_power, range),
    {
      hook: (one) => 0.4 * one.hook,
      payoff: (one) => 0.3 * one.payoff,
      rewards: (one) => 0.3 * one.rewards,
      score: (one) => one.score,
    },
    MOST_POINTS,
  );
  const tension = binned(
    within(report.tension, range),
    { opening: (one) => one.opening, middle: (one) => one.middle, end: (one) => one.end },
    MOST_POINTS,
  );
  const [powerTitle, tensionTitle] = [say("Reading power", "追读力"), say("Tension", "张力")];
  const { green, amber, blue, red } = COLOURS;
  return (
    <div className="beside">
      <div className="stack">
        <Section
          title={powerTitle}
          hint={say("Click a bar to see the sentences behind it.", "点一下柱子，看它依据的原文。")}
        >
          <Chart
            label={powerTitle}
            points={power}
            domain={[0, 1]}
            legend={{ [words.hook]: green, [words.payoff]: amber, [words.rewards]: blue, [words.score]: "var(--ink)" }}
            {...{ chosen, onChoose }}
          >
            <Bar dataKey="hook" name={words.hook} fill={green} {...BAR} />
            <Bar dataKey="payoff" name={words.payoff} fill={amber} {...BAR} />
            <Bar dataKey="rewards" name={words.rewards} fill={blue} {...BAR} />
            <Line dataKey="score" name={words.score} {...line("var(--ink)")} strokeWidth={1} />
          </Chart>
        </Section>
        <Section title={tensionTitle}>
          <Chart
            label={tensionTitle}
            points={tension}
            domain={[0, 10]}
            legend={{ [words.opening]: blue, [words.middle]: amber, [words.end]: red }}
            {...{ chosen, onChoose }}
          >
            <Line dataKey="opening" name={words.opening} {...line(blue)} />
            <Line dataKey="middle" name={words.middle} {...line(amber)} />
            <Line dataKey="end" name={words.end} {...line(red)} />
          </Chart>
        </Section>
      </div>
      <Evidence {...{ report, chosen, onChoose }} />
    </div>
  );
}

function Evidence({ report, chosen, onChoose }: { report: Report } & Pick<PartProps, "chosen" | "onChoose">) {
  const [power, tension, words] = [nearest(report.reading_power, chosen), nearest(report.tension, chosen), labels()];
  if (!power || !tension) return null;
  const part = (label: string, value: string, quotes: (string | undefined)[]) => (
    <div className="stack tight">
      <h3>
        {label} · {value}
      </h3>
      {[...new Set(quotes)].map(
        (quote) => quote && <Cite key={quote} spot={{ chapter_id: power.chapter_id, quote }} />,
      )}
    </div>
  );
  return (
    <aside className="card stack" aria-label={say("The chosen chapter", "所选章节")}>
      <Stepper lines={report.reading_power} chosen={power.chapter} onChoose={onChoose} />
      <p className="row">
        <span className="grow">
          {say("Reading power", "追读力")} {power.score.toFixed(2)}
        </span>
        <SourceBadge source={power.source} />
      </p>
      {part(words.hook, power.hook.toFixed(2), [power.hook_quote])}
      {part(words.payoff, power.payoff.toFixed(2), power.payoff_quotes)}
      {part(words.rewards, power.rewards.toFixed(2), power.reward_quotes)}
      {power.penalty > 0 && part(say("Overdue foreshadows", "逾期伏笔"), `−${power.penalty}`, [])}
      <p className="row">
        <span className="grow">{say("Tension", "张力")}</span>
        <SourceBadge source={tension.source} />
      </p>
      {part(words.opening, `${tension.opening}`, [tension.quotes[0]])}
      {part(words.middle, `${tension.middle}`, [tension.quotes[1]])}
      {part(words.end, `${tension.end}`, [tension.quotes[2]])}
    </aside>
  );
}
