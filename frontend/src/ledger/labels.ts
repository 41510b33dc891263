import type { Schemas } from "@/api/types";
import { say } from "@/app/language";

export type Fact = Schemas["FactView"];

export const STATUS_MARKS: Record<Fact["status"], string> = { written: "✓", unwritten: "?", refuted: "✗", given: "=" };

export const statusLabels = (): Record<Fact["status"], string> => ({
  written: say("Written", "已写"),
  unwritten: say("Only planned", "未写"),
  refuted: say("Refuted", "已推翻"),
  given: say("Given as backstory", "背景设定"),
});

export const attributeLabels = (): Record<string, string> => ({
  location: say("Place", "位置"),
  possession: say("Belonging", "持有"),
  injury: say("Injury", "伤势"),
  disability: say("Disability", "残缺"),
  appearance: say("Looks", "外貌"),
  feeling: say("Feeling", "心情"),
  ability: say("Ability", "能力"),
  rank: say("Rank", "境界身份"),
  knowledge: say("Knowledge", "知情"),
  relationship: say("Relationship", "关系"),
  number: say("Number", "数目"),
  death: say("Death", "死亡"),
  time: say("Story time", "时间"),
  foreshadow: say("Foreshadow", "伏笔"),
  event: say("Event", "事件"),
  use: say("Use", "使用"),
});

export const phaseLabels = (): Record<Fact["phase"], string> => ({
  begins: say("Begins here", "在此发生"),
  holds: say("Is already so", "早已如此"),
  ends: say("Ends here", "到此为止"),
});

export const tellingLabels = (): Record<Fact["telling"], string> => ({
  fact: say("As fact", "实写"),
  memory: say("In a memory", "回忆"),
  dream: say("In a dream", "梦境"),
  lie: say("As a lie", "谎言"),
  rumour: say("As a rumour", "传闻"),
});
