import type { Schemas } from "@/api/types";
import { count, formatNumber, say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Section } from "@/ui/Section";
import type { Ask } from "./requests";
import type { Item } from "./times";
import { ItemLine } from "./WeekView";

interface Props {
  week: Schemas["Week"];
  open: (item: Item) => void;
  ask: (ask: Ask) => void;
}

/** Goals, what is waiting for a day, and chapters in reserve. */
export function Standing({ week, book, open, ask }: Props & { book?: string }) {
  const reserves = week.reserves
    .filter(({ chapters, has_published }) => chapters || has_published)
    .sort((one, other) => Number(other.book === book) - Number(one.book === book));
  return (
    <div className="agenda-standing">
      <Section title={say("Goals", "目标")}>
        {week.goals.map((progress) => (
          <Goal key={progress.goal.id} progress={progress} open={open} ask={ask} />
        ))}
        {!week.goals.length && (
          <p className="muted">
            {say(
              "Say “finish volume 2 within two weeks” above, and it is split into days at your own pace.",
              "在上面说一句“两周内写完第二卷”，就会按你的速度拆到每一天。",
            )}
          </p>
        )}
      </Section>
      {week.waiting.length > 0 && (
        <Section title={say("Waiting for a day", "待安排")}>
          <ul className="stack tight">
            {week.waiting.map((item) => (
              <ItemLine key={item.id} item={item} dated open={open} />
            ))}
          </ul>
        </Section>
      )}
      <Section title={say("Pace and reserve", "速度与存稿")}>
        <p className={week.pace ? "" : "muted"}>
          {week.pace
            ? say(`${formatNumber(week.pace)} a day lately`, `近期日均 ${formatNumber(week.pace)} 字`)
            : say(
                "Your pace shows once you write here. Imports do not count.",
                "在这里写过之后就有速度了；导入的不算。",
              )}
        </p>
        {reserves.map(({ book, title, chapters }) => (
          <p key={book} className="row">
            <span className="grow clip">{title}</span>
            {say(`${count(chapters, "chapter", "")} in reserve`, `存稿 ${formatNumber(chapters)} 章`)}
          </p>
        ))}
        {reserves.some(({ has_published }) => !has_published) && (
          <p className="muted small">
            {say(
              "Mark the last chapter you posted as published, and the reserve is counted from there.",
              "把最近发出的一章标为“已发布”，存稿就从它之后算起。",
            )}
          </p>
        )}
      </Section>
    </div>
  );
}

function Goal({ progress, open, ask }: Omit<Props, "week"> & { progress: Schemas["GoalProgress"] }) {
  const { goal, written, done, tasks } = progress;
  const [reached, whole] = goal.length ? [written, goal.length] : [done, tasks];
  return (
    <div className="stack tight">
      <ul>
        <ItemLine item={goal} dated open={open} />
      </ul>
      <progress value={reached} max={whole || 1} aria-label={goal.title} />
      <div className="row">
        <span className="grow muted small">{`${formatNumber(reached)} / ${formatNumber(whole)}`}</span>
        <Button small look="quiet" onClick={() => ask({ request: { verb: "split" }, chosen: goal.id })}>
          {tasks ? say("Split again", "重新拆解") : say("Split", "拆解")}
        </Button>
        <Button small look="quiet" onClick={() => ask({ request: { verb: "review" }, chosen: goal.id })}>
          {say("Review", "复盘")}
        </Button>
      </div>
    </div>
  );
}
