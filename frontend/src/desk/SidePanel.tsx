import { ChevronDown } from "lucide-react";
import { useAllowed } from "@/access/access";
import { say } from "@/app/language";
import { startSearch } from "@/search/SearchPanel";
import { Button } from "@/ui/Button";
import { Menu } from "@/ui/Menu";
import { useShortcuts } from "@/ui/useShortcuts";
import { type PanelName, showPanel, useLayout } from "./layout";
import { dailyPanels, otherPanels } from "./panels";

const show = (name: PanelName) => (name === "search" ? startSearch() : showPanel(name));

export function PanelTabs() {
  const { panel, recent } = useLayout();
  useShortcuts({ "$mod+KeyK": startSearch });
  const allowed = useAllowed();
  const others = otherPanels().filter(allowed);
  const latest = recent.flatMap((name) => others.find((other) => other.name === name) ?? []).slice(0, 1);
  return (
    <div className="tabs row panel-tabs">
      {[...dailyPanels().filter(allowed), ...latest].map(({ name, label }) => (
        <Button key={name} small look="quiet" aria-pressed={name === panel} onClick={() => show(name)}>
          {label}
        </Button>
      ))}
      <Menu icon={ChevronDown} label={say("More panels", "更多面板")}>
        {others.map(({ name, icon, label }) => (
          <Button key={name} look="quiet" icon={icon} onClick={() => show(name)}>
            {label}
          </Button>
        ))}
      </Menu>
    </div>
  );
}

export function SidePanel() {
  const shown = useLayout((layout) => layout.panel);
  const panel = [...dailyPanels(), ...otherPanels()].filter(useAllowed()).find(({ name }) => name === shown);
  if (!panel?.view) return null;
  return (
    <aside key={shown} className="side-panel stack" data-panel={shown} aria-label={panel.label}>
      <panel.view />
    </aside>
  );
}
