import { ArrowDown, ArrowUp, CaseSensitive, WholeWord, X } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { toast } from "sonner";
import { ForWriters } from "@/access/access";
import { count, say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { selectRange } from "@/editor/commands";
import { Button, IconButton } from "@/ui/Button";
import { MOD, runShortcut, type Shortcuts, useShortcuts } from "@/ui/useShortcuts";
import { ReplaceDialog } from "./ReplaceDialog";
import { openFind, useFind } from "./state";
import { useMatches } from "./useMatches";
import "./find.css";

export function FindBar() {
  const { editor } = useOpenChapter();
  useShortcuts({ "$mod+KeyF": () => openFind(editor), "$mod+KeyH": () => openFind(editor, "replacement") });
  return useFind((state) => state.open) && <Bar />;
}

function Bar() {
  const { book, chapter, editor } = useOpenChapter();
  const { find, replacement, match_case, whole_words } = useFind();
  const sought = useMemo(
    () => ({ find, replacement, match_case, whole_words }),
    [find, replacement, match_case, whole_words],
  );
  const { matches, index, current, step, replace } = useMatches(editor, sought);
  const [wide, setWide] = useState(false);
  const locked = !current || chapter.status === "published";
  const close = () => {
    useFind.setState({ open: false });
    if (current && !editor.isFocused) selectRange(editor, current.from, current.to);
    else editor.view.focus();
  };
  const replaceOne = () => current && replace([current]);
  const replaceAll = () => {
    const places = count(matches.length, "place", "处");
    replace(matches);
    editor.view.focus();
    toast(say(`${places} replaced. ${MOD}+Z takes it back.`, `已替换 ${places}，按 ${MOD}+Z 可撤销。`));
  };
  useShortcuts({ F3: () => step(1), "Shift+F3": () => step(-1) });
  return (
    <search className="find-bar row wrap" aria-label={say("Find and replace", "查找替换")}>
      <div className="row">
        <Box
          name="find"
          label={say("Find in this chapter", "在本章查找")}
          keys={{ Enter: () => step(1), "Shift+Enter": () => step(-1), Escape: close }}
        />
        <output className="muted small">
          {find && (current ? `${index + 1} / ${matches.length}` : say("None", "没有"))}
        </output>
        <IconButton
          small
          icon={ArrowUp}
          label={say("Previous", "上一处")}
          disabled={!current}
          onClick={() => step(-1)}
        />
        <IconButton small icon={ArrowDown} label={say("Next", "下一处")} disabled={!current} onClick={() => step(1)} />
        {(book.language === "en" || /\p{Cased}/u.test(find)) && <Options />}
      </div>
      <ForWriters>
        <div className="row">
          <Box name="replacement" label={say("Replace with", "替换为")} keys={{ Enter: replaceOne, Escape: close }} />
          <Button small disabled={locked} onClick={replaceOne}>
            {say("Replace", "替换")}
          </Button>
          <Button small disabled={locked} onClick={replaceAll}>
            {say("All here", "本章全部")}
          </Button>
          <Button small onClick={() => setWide(true)}>
            {say("Whole book…", "全书…")}
          </Button>
        </div>
      </ForWriters>
      <IconButton small icon={X} label={say("Close the search", "关闭查找")} onClick={close} />
      {wide && <ReplaceDialog onClose={() => setWide(false)} />}
    </search>
  );
}

function Box({ name, label, keys }: { name: "find" | "replacement"; label: string; keys: Shortcuts }) {
  const state = useFind();
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (state.wantsFocus !== name) return;
    box.current?.focus();
    box.current?.select();
    useFind.setState({ wantsFocus: null });
  }, [state.wantsFocus, name]);
  return (
    <input
      ref={box}
      className="input"
      aria-label={label}
      placeholder={label}
      value={state[name]}
      onChange={(event) => useFind.setState({ [name]: event.target.value })}
      onKeyDown={(event) => runShortcut(keys, event.nativeEvent)}
    />
  );
}

function Options() {
  const state = useFind();
  const options = [
    ["match_case", CaseSensitive, say("Match case", "区分大小写")],
    ["whole_words", WholeWord, say("Whole words", "全词匹配")],
  ] as const;
  return options.map(([name, icon, label]) => (
    <IconButton
      key={name}
      small
      icon={icon}
      label={label}
      aria-pressed={state[name]}
      onClick={() => useFind.setState({ [name]: !state[name] })}
    />
  ));
}
