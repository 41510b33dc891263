import { say } from "@/app/language";
import type { Tone } from "@/ui/feedback";
import type { Run, RunChapter } from "./useRun";

export const phaseLabels = () => ({
  start: say("Start", "准备"),
  interview: say("Interview", "访谈"),
  plan: say("Plan", "规划"),
  write: say("Write", "写作"),
  validate: say("Validate", "校验"),
  polish: say("Polish", "收尾"),
});

export const stateLabels = (): Record<Run["state"], [string, Tone]> => ({
  running: [say("Running", "进行中"), "good"],
  waiting: [say("Waiting for you", "等你确认"), "medium"],
  paste: [say("Waiting for a pasted reply", "等待粘贴回复"), "medium"],
  paused: [say("Paused", "已暂停"), "plain"],
  stopped: [say("Stopped", "已停下"), "high"],
  cancelled: [say("Cancelled", "已取消"), "plain"],
  done: [say("Done", "已完成"), "good"],
});

export const stageLabels = (): Record<RunChapter["stage"], string> => ({
  planned: say("Outlined", "已排纲"),
  drafted: say("Drafted", "已起草"),
  checking: say("Being checked", "审稿中"),
  ready: say("Passed", "已通过"),
  locked: say("Locked", "已定稿"),
  stuck: say("Needs you", "需要你"),
  yours: say("Your own text", "你自己写的"),
});

export const confidenceLabels = (): Record<NonNullable<RunChapter["grade"]>["confidence"], [string, Tone]> => ({
  steady: [say("Steady", "稳"), "good"],
  thin: [say("Thin", "薄"), "medium"],
  shaky: [say("Shaky", "晃"), "high"],
});

export const checkLabels = (): Record<string, string> => ({
  continuity: say("Continuity", "连贯"),
  false_alarm: say("Taken for a false alarm", "已判为误报"),
  seam: say("Seam", "衔接"),
  length: say("Length", "篇幅"),
  repetition: say("Repetition", "重复"),
  rhythm: say("Pacing", "节奏"),
  pacing: say("Pacing", "节奏"),
  dialogue: say("Dialogue", "对话"),
  mood: say("Mood", "情绪"),
  outline: say("Outline", "章纲"),
  objection: say("A reader may ask", "读者会问"),
  prose: say("Prose", "文字"),
  marks: say("Planning mark", "计划标记"),
  audit: say("Audit", "审稿"),
  reminder: say("Foreshadow", "伏笔"),
  ledger: say("Ledger", "台账"),
  goal: say("Goal", "目标"),
  opening: say("Opening", "开篇"),
});
