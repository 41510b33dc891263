import { Search } from "lucide-react";
import { useRef } from "react";
import { flushSync } from "react-dom";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { useLayout } from "@/desk/layout";
import { MOD, runShortcut, useShortcuts } from "@/ui/useShortcuts";

const IN_VIEW_AT_ONCE = 15;

interface ChapterFilterProps {
  typed: string;
  onType: (typed: string) => void;
  /** Open the first chapter that matches. */
  onPick: () => void;
}

export function ChapterFilter({ typed, onType, onPick }: ChapterFilterProps) {
  const { chapters } = useBook();
  const box = useRef<HTMLInputElement>(null);
  useShortcuts({
    "$mod+KeyG"() {
      if (!box.current) return false;
      flushSync(() => useLayout.setState({ sidesHidden: false }));
      box.current.focus();
      return box.current.select();
    },
  });
  if (chapters.length <= IN_VIEW_AT_ONCE && !typed) return null;
  const keys = {
    Enter() {
      onPick();
      onType("");
    },
    Escape: () => onType(""),
    ArrowDown: () => document.querySelector<HTMLElement>(".contents a")?.focus(),
  };
  return (
    <label className="chapter-filter row" title={`${MOD}+G`}>
      <Search aria-hidden />
      <input
        ref={box}
        className="grow"
        aria-label={say("Go to a chapter", "跳到某一章")}
        placeholder={say("Number or title", "章号或章名")}
        value={typed}
        onChange={(event) => onType(event.target.value)}
        onKeyDown={(event) => runShortcut(keys, event.nativeEvent)}
      />
    </label>
  );
}
