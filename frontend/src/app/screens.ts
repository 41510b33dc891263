import {
  BookUser,
  CalendarDays,
  ChartSpline,
  ListTree,
  type LucideIcon,
  MessageSquareText,
  ScrollText,
  SlidersHorizontal,
} from "lucide-react";
import type { ComponentType } from "react";
import { BookAgendaScreen } from "@/agenda/AgendaScreen";
import { BibleScreen } from "@/bible/BibleScreen";
import { BookSettingsScreen } from "@/book/BookSettingsScreen";
import { LedgerScreen } from "@/ledger/LedgerScreen";
import { NotesScreen } from "@/notes/NotesScreen";
import { PlanScreen } from "@/plan/PlanScreen";
import { ProseScreen } from "@/prose/ProseScreen";
import { say } from "./language";

export interface Screen {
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
  { path: "agenda", icon: CalendarDays, label: say("Agenda", "日程"), view: BookAgendaScreen },
];

/** Under "More". */
export const otherScreens = (): Screen[] => [
  { path: "prose", icon: ChartSpline, label: say("Prose report", "文字体检"), view: ProseScreen },
  { path: "about", icon: SlidersHorizontal, label: say("Book and files", "本书与文件"), view: BookSettingsScreen },
];
