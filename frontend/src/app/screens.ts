import {
  BookUser,
  CalendarDays,
  ChartSpline,
  Gauge,
  ListTree,
  type LucideIcon,
  MessageSquareText,
  Navigation,
  ScrollText,
  SlidersHorizontal,
  Telescope,
  Users,
} from "lucide-react";
import type { ComponentType } from "react";
import type { Restricted } from "@/access/access";
import { BookAgendaScreen } from "@/agenda/AgendaScreen";
import { AutopilotScreen } from "@/autopilot/AutopilotScreen";
import { BibleScreen } from "@/bible/BibleScreen";
import { BookSettingsScreen } from "@/book/BookSettingsScreen";
import { FeishuScreen } from "@/feishu/FeishuScreen";
import { InsightScreen } from "@/insight/InsightScreen";
import { LedgerScreen } from "@/ledger/LedgerScreen";
import { NotesScreen } from "@/notes/NotesScreen";
import { PlanScreen } from "@/plan/PlanScreen";
import { ProseScreen } from "@/prose/ProseScreen";
import { BookUsageScreen, usageTitle } from "@/usage/UsageScreen";
import { say } from "./language";

export interface Screen extends Restricted {
  /** Under `/books/:book/`. */
  path: string;
  icon: LucideIcon;
  label: string;
  view: ComponentType;
}

/** Always in the sidebar, two to a row, so their labels are one short word. */
export const dailyScreens = (): Screen[] => [
  { path: "bible", icon: BookUser, label: say("Bible", "设定"), view: BibleScreen },
  { path: "plan", icon: ListTree, label: say("Plan", "大纲"), view: PlanScreen },
  { path: "ledger", icon: ScrollText, label: say("Ledger", "台账"), view: LedgerScreen },
  { path: "notes", icon: MessageSquareText, label: say("Review", "审稿"), view: NotesScreen },
  { path: "insight", icon: Telescope, label: say("Insight", "洞察"), view: InsightScreen },
  { path: "agenda", icon: CalendarDays, label: say("Agenda", "日程"), view: BookAgendaScreen, needs: "owner" },
  { path: "autopilot", icon: Navigation, label: say("Autopilot", "自动写作"), view: AutopilotScreen },
];

/** Under "More". */
export const otherScreens = (): Screen[] => [
  { path: "prose", icon: ChartSpline, label: say("Prose report", "文字体检"), view: ProseScreen },
  { path: "usage", icon: Gauge, label: usageTitle(), view: BookUsageScreen },
  { path: "feishu", icon: Users, label: say("Feishu", "飞书"), view: FeishuScreen, needs: "writes" },
  { path: "about", icon: SlidersHorizontal, label: say("Book and files", "本书与文件"), view: BookSettingsScreen },
];
