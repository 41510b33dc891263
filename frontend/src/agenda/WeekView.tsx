import { Plus } from "lucide-react";
import { api, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { useSetting } from "@/api/useSetting";
import { formatNumber, say } from "@/app/language";
import { IconButton } from "@/ui/Button";
import { formatDay, hoursOf, type Item, lengthOf, statusOf, timeOf } from "./times";

export function WeekView({ week, open }: { week: Schemas["Week"]; open: (about: Item | string) => void }) {
  const most = Math.max(1, ...week.days.flatMap(({ written, planned }) => [written, planned]));
  return (
    <ol className="agenda-week" aria-label={say("The week", "本周")}>
      {week.days.map(({ day, items, written, planned }) => {
        const name = formatDay(day, { weekday: "long", month: "long", day: "numeric" });
        return (
          <li key={day} aria-label={name} aria-current={day === week.today ? "date" : undefined}>
            <div className="row">
              <span className="date">{Number(day.slice(8))}</span>
              <span className="grow muted small">{formatDay(day, { weekday: "short" })}</span>
              <IconButton small icon={Plus} label={say(`Add on ${name}`, `在${name}添加`)} onClick={() => open(day)} />
            </div>
            <ul className="stack tight grow">
              {items.map((item) => (
                <ItemLine key={item.id} item={item} open={open} />
              ))}
            </ul>
            <p className="muted small" title={say("Written / planned", "已写 / 计划")}>
              {tally(written, planned, day > week.today)}
            </p>
            <div className="written" aria-hidden>
              <i style={{ width: `${(100 * planned) / most}%` }} />
              <b style={{ width: `${(100 * Math.max(0, written)) / most}%` }} />
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function tally(written: number, planned: number, ahead: boolean) {
  const [done, aim] = [written, planned].map(formatNumber);
  if (ahead) return planned > 0 && say(`${aim} planned`, `计划 ${aim}`);
  return planned > 0 ? `${done} / ${aim}` : say(`${done} written`, `已写 ${done}`);
}

export function ItemLine({ item, dated, open }: { item: Item; dated?: boolean; open: (item: Item) => void }) {
  const details = [dated ? timeOf(item) : hoursOf(item), lengthOf(item), item.status !== "done" && statusOf(item)];
  return (
    <li className="agenda-item" data-kind={item.kind} data-status={item.status}>
      {item.kind !== "event" && item.status !== "moved" && <Tick item={item} />}
      <button type="button" className="grow" onClick={() => open(item)}>
        <span>{item.title}</span>
        <small className="muted">{details.filter(Boolean).join(" · ")}</small>
      </button>
    </li>
  );
}

function Tick({ item }: { item: Item }) {
  const params = { path: { item_id: item.id } };
  const [asked, tick] = useSetting((done: boolean) =>
    reply(api.PATCH("/agenda/items/{item_id}", { params, body: { done } })),
  );
  return (
    <input
      type="checkbox"
      aria-label={say(`Done: ${item.title}`, `完成：${item.title}`)}
      checked={asked ?? item.status === "done"}
      onChange={(event) => tick(event.target.checked)}
    />
  );
}
