/** A proposal as parts that can each be accepted. */
import { Fragment } from "react";
import type { Schemas } from "@/api/types";
import { say } from "@/app/language";
import { stateLabels } from "@/bible/kinds";
import type { Proposal } from "./queries";

export interface Part {
  title: string;
  fields: object;
  changes: Schemas["PlanChanges"];
}

export function partsOf({ entries, chapters, volumes, direction }: Proposal): Part[] {
  const { style, ...texts } = direction;
  const stated = (fields: object) => Object.entries(fields).filter(([, text]) => text?.length);
  const titled = (name: string, text: string) => ({ title: fieldLabels()[name] ?? name, fields: { text } });
  return [
    ...entries.map((one) => ({ title: one.name, fields: one, changes: { entries: [one] } })),
    ...chapters.map((one) => ({
      title: say(`Chapter ${one.chapter} ${one.title}`, `第${one.chapter}章 ${one.title}`),
      fields: one.plan,
      changes: { chapters: [one] },
    })),
    ...volumes.flatMap(({ volume, plan }) =>
      stated(plan).map(([name, text]) => ({
        ...titled(name, text),
        changes: { volumes: [{ volume, plan: { [name]: text } }] },
      })),
    ),
    ...stated(texts).map(([name, text]) => ({ ...titled(name, text), changes: { direction: { [name]: text } } })),
    ...stated(style ?? {}).map(([name, text]) => ({
      ...titled(name, text),
      changes: { direction: { style: { [name]: text } } },
    })),
  ];
}

export function joined(parts: Part[]): Schemas["PlanChanges"] {
  const all = parts.map(({ changes }) => changes);
  const directions = all.map(({ direction }) => direction);
  const style = Object.assign({}, ...directions.map((one) => one?.style));
  return {
    entries: all.flatMap(({ entries = [] }) => entries),
    chapters: all.flatMap(({ chapters = [] }) => chapters),
    volumes: all.flatMap(({ volumes = [] }) => volumes),
    direction: Object.assign({}, ...directions, { style }),
  };
}

const fieldLabels = (): Record<string, string> => ({
  text: "",
  note: "",
  aliases: say("Aliases", "别名"),
  gender: say("Gender", "性别"),
  voice: say("Voice", "口吻"),
  motive: say("Motive", "动机"),
  people: say("People", "人物"),
  stages: say("Stages", "阶段"),
  ranks: say("Ranks", "等级"),
  state: say("State", "进展"),
  since: say("From chapter", "起始章"),
  planted: say("Plant in", "埋设章"),
  due: say("Due in", "兑现章"),
  goal: say("Goal", "目标"),
  conflict: say("Conflict", "冲突"),
  cast: say("Cast", "出场"),
  viewpoint: say("Viewpoint", "视角"),
  beats: say("Beats", "情节点"),
  hook: say("Hook", "钩子"),
  promise: say("Promise", "期待"),
  payoff: say("Payoff", "兑现"),
  intent: say("Intent", "创作意图"),
  focus: say("Focus", "当前重点"),
  background: say("Background", "故事背景"),
  vocabulary: say("Vocabulary", "用词"),
  syntax: say("Sentences", "句式"),
  rhetoric: say("Rhetoric", "修辞"),
  perspective: say("Perspective", "视角"),
  emotion: say("Emotion", "情绪表达"),
  dialogue: say("Dialogue", "对话"),
});

type Given = string | number | null | (string | { text: string })[];

function worded(name: string, value: Given) {
  const words: Record<string, string> = { male: say("Male", "男"), female: say("Female", "女"), ...stateLabels() };
  if (!Array.isArray(value)) return ["gender", "state"].includes(name) ? words[value ?? ""] : value;
  const between = { stages: " → ", ranks: " < ", beats: "\n", text: "\n" }[name] ?? say(", ", "、");
  return value.map((one) => (typeof one === "string" ? one : one.text)).join(between);
}

export function Fields({ of }: { of: object }) {
  const values = of as Record<string, Given>;
  return (
    <div className="proposed-fields">
      {Object.entries(fieldLabels()).map(([name, label]) => {
        const text = worded(name, values[name] ?? null);
        if (!text) return null;
        return (
          <Fragment key={name}>
            {label && <span className="muted small">{label}</span>}
            <p className={label ? "" : "whole"}>{text}</p>
          </Fragment>
        );
      })}
    </div>
  );
}
