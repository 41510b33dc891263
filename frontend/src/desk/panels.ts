import {
  History,
  Layers,
  ListTree,
  type LucideIcon,
  MessageSquareText,
  MessagesSquare,
  PenLine,
  ScrollText,
  Search,
  Signpost,
  SpellCheck,
} from "lucide-react";
import type { ComponentType } from "react";
import type { Restricted } from "@/access/access";
import { say } from "@/app/language";
import { AssistantPanel } from "@/assistant/AssistantPanel";
import { ContextPanel } from "@/context/ContextPanel";
import { HistoryPanel } from "@/history/HistoryPanel";
import { FactsPanel } from "@/ledger/FactsPanel";
import { PlanPanel } from "@/plan/PlanPanel";
import { ProsePanel } from "@/prose/ProsePanel";
import { RevisePanel } from "@/revise/RevisePanel";
import { SearchPanel } from "@/search/SearchPanel";
import { StuckPanel } from "@/stuck/StuckPanel";
import type { PanelName } from "./layout";

export interface Panel extends Restricted {
  name: PanelName;
  icon: LucideIcon;
  label: string;
  /** Notes have none: they stand in the margin and scroll with the page. */
  view?: ComponentType;
}

/** The tabs in the desk's header. There is room for four. */
export const dailyPanels = (): Panel[] => [
  { name: "notes", icon: MessageSquareText, label: say("Notes", "批注") },
  { name: "plan", icon: ListTree, label: say("Plan", "章纲"), view: PlanPanel },
  { name: "revise", icon: PenLine, label: say("Revise", "改写"), view: RevisePanel, needs: "writes" },
  { name: "assistant", icon: MessagesSquare, label: say("Assistant", "助手"), view: AssistantPanel, needs: "owner" },
];

/** In the menu after the tabs. The one last used keeps a tab of its own. */
export const otherPanels = (): Panel[] => [
  { name: "stuck", icon: Signpost, label: say("Stuck", "卡文"), view: StuckPanel, needs: "writes" },
  { name: "facts", icon: ScrollText, label: say("Facts", "事实"), view: FactsPanel },
  { name: "context", icon: Layers, label: say("Context", "上下文"), view: ContextPanel },
  { name: "search", icon: Search, label: say("Search", "搜索"), view: SearchPanel },
  { name: "prose", icon: SpellCheck, label: say("Prose", "文字"), view: ProsePanel },
  { name: "history", icon: History, label: say("History", "历史"), view: HistoryPanel },
];
