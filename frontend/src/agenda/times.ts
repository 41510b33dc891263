/** The server gives times in the author's zone, which may not be the browser's, so they are read as written. */
import type { Schemas } from "@/api/types";
import { formatNumber, interfaceLanguage, say } from "@/app/language";

export type Item = Schemas["Item-Output"];

const DAY_MS = 86_400_000;

const midnight = (time: string) => new Date(`${time.slice(0, 10)}T00:00Z`);

export const formatDay = (time: string, parts: Intl.DateTimeFormatOptions) =>
  midnight(time).toLocaleDateString(interfaceLanguage() === "zh" ? "zh-CN" : "en-GB", { ...parts, timeZone: "UTC" });

export const shiftDay = (day: string, days: number) =>
  new Date(midnight(day).getTime() + days * DAY_MS).toISOString().slice(0, 10);

export function hoursOf({ start, due, all_day }: Item) {
  if (all_day) return "";
  const [from, to] = [start, due].map((time) => time?.slice(11, 16));
  if (from) return to ? `${from}–${to}` : from;
  return to ? say(`by ${to}`, `${to} 前`) : "";
}

export function timeOf(item: Item) {
  const times = item.kind === "goal" ? [item.due] : [item.start, item.due];
  const days = times.flatMap((time) =>
    time ? formatDay(time, { weekday: "short", month: "short", day: "numeric" }) : [],
  );
  const hours = hoursOf(item.kind === "goal" ? { ...item, start: null } : item);
  return `${[...new Set(days)].join(" – ")} ${hours}`.trim() || say("No date", "未定日期");
}

export const lengthOf = ({ length }: Item) =>
  length ? say(`${formatNumber(length)} to write`, `${formatNumber(length)} 字`) : "";

export const statusOf = ({ status }: Item) =>
  ({ open: "", done: say("done", "已完成"), missed: say("not finished", "未完成"), moved: say("moved on", "已顺延") })[
    status
  ];
