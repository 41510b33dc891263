import type { Answer } from "@/api/types";
import { say } from "@/app/language";

export type Entry = Answer<"/books/{book}/entries">["entries"][number];
export type Kind = Entry["kind"];

export const kindLabels = (): Record<Kind, string> => ({
  character: say("Characters", "人物"),
  relationship: say("Relationships", "人物关系"),
  redline: say("Red lines", "红线"),
  place: say("Places", "地点"),
  item: say("Items", "物品"),
  faction: say("Factions", "势力"),
  term: say("Terms", "术语"),
  rule: say("World rules", "世界规则"),
  progression: say("Progression", "等级体系"),
  foreshadow: say("Foreshadows", "伏笔"),
  plotline: say("Plotlines", "情节线"),
  event: say("Events", "事件"),
});

/** Whether its name appears in the prose. */
export const isNamed = (kind: Kind) => ["character", "place", "item", "faction", "term"].includes(kind);

/** These are plans, and stand on the Plan screen. */
export const PLOT_KINDS = ["plotline", "foreshadow", "event"] as const;
export type PlotKind = (typeof PLOT_KINDS)[number];

export const stateLabels = (): Record<NonNullable<Entry["state"]>, string> => ({
  planned: say("Not begun", "未开始"),
  active: say("Running", "进行中"),
  paused: say("Paused", "搁置"),
  resolved: say("Resolved", "已收束"),
});

export const emptyHints = (): Partial<Record<Kind, string>> => ({
  redline: say(
    "A red line is a rule of the story's world that no draft may break. Add one.",
    "红线是故事世界里不可违反的规则，每次起草都会先告诉模型。添加一条试试。",
  ),
  relationship: say(
    "Add how two people stand, and from which chapter. A draft with both in it is told how they stood then.",
    "写下两个人从第几章起是什么关系。两人同场时，模型会知道他们当时的关系。",
  ),
  progression: say(
    "Add a system of ranks, the lowest first, so that no draft invents or skips one.",
    "添加一套从低到高的等级，起草时就不会乱编或跳级。",
  ),
  plotline: say(
    "A plotline is a question that runs over many chapters. Add one, and mark the chapters that touch it.",
    "情节线是贯穿多章的一个问题。添加一条，再标上它涉及哪些章。",
  ),
  foreshadow: say(
    "Add what to plant, where, and by when it pays off. The audit finds both ends in the text.",
    "写下要埋什么、第几章埋、最晚第几章回收。审稿时会在正文里找到它的两头。",
  ),
  event: say(
    "Add something that is to happen, and in which chapter. It counts as a plan until the text tells it.",
    "写下将要发生的事和它所在的章。正文写到之前，它都只算计划。",
  ),
});
