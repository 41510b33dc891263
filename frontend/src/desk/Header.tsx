import { AlignVerticalSpaceAround, Maximize2, Minimize2 } from "lucide-react";
import { useStore } from "zustand";
import { ForWriters, useAccess } from "@/access/access";
import { say } from "@/app/language";
import { usePreferences } from "@/app/preferences";
import { ChapterMenu } from "@/contents/ChapterMenu";
import { StatusMenu } from "@/contents/Status";
import { AuditState } from "@/notes/AuditState";
import { Debt } from "@/notes/Debt";
import { CopyButton } from "@/posting/CopyButton";
import { IconButton } from "@/ui/Button";
import { MOD } from "@/ui/useShortcuts";
import { Length } from "./Length";
import { toggleSides, useLayout } from "./layout";
import { useOpenChapter } from "./OpenChapter";
import { PanelTabs } from "./SidePanel";

export function Header() {
  const { book } = useOpenChapter();
  return (
    <header className="row">
      <Focus />
      <Length />
      <SaveState />
      <div className="tools row">
        <Debt book={book} />
        <AuditState />
        <ForWriters>
          <StatusMenu />
        </ForWriters>
        <CopyButton />
        <ForWriters>
          <ChapterMenu />
        </ForWriters>
      </div>
      <PanelTabs />
    </header>
  );
}

function Focus() {
  const focused = useLayout((layout) => layout.sidesHidden);
  const typewriter = usePreferences((preferences) => preferences.typewriter);
  const label = focused
    ? say(`Leave focus mode (${MOD}+\\)`, `退出专注模式（${MOD}+\\）`)
    : say(`Focus mode (${MOD}+\\)`, `专注模式（${MOD}+\\）`);
  return (
    <>
      <IconButton icon={focused ? Minimize2 : Maximize2} label={label} onClick={toggleSides} />
      {focused && (
        <IconButton
          icon={AlignVerticalSpaceAround}
          label={say("Typewriter scrolling", "打字机滚动")}
          aria-pressed={typewriter}
          onClick={() => usePreferences.setState({ typewriter: !typewriter })}
        />
      )}
    </>
  );
}

function SaveState() {
  const { state } = useStore(useOpenChapter().sync.status);
  const labels = {
    saved: useAccess().writes ? say("Saved", "已保存") : say("Read only", "只读"),
    unsaved: say("Saving", "保存中"),
    failed: say("Not saved", "未能保存"),
  };
  return (
    <span className="save-state" data-state={state}>
      {labels[state]}
    </span>
  );
}
