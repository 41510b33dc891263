import { Plus } from "lucide-react";
import { type KeyboardEvent, useEffect, useMemo, useRef, useState } from "react";
import { useRoute } from "wouter";
import { useAccess } from "@/access/access";
import { useBook, useLastChapter } from "@/app/book";
import { formatNumber, say } from "@/app/language";
import { goToChapter } from "@/app/routes";
import { addScene, goToScene, type Scene, useScenes } from "@/editor/scenes";
import { runShortcut, useShortcuts } from "@/ui/useShortcuts";
import { VirtualList } from "@/ui/VirtualList";
import { ChapterFilter } from "./ChapterFilter";
import { ChapterRow } from "./ChapterRow";
import { fold, useFolded } from "./folding";
import { chaptersMatching, type Row, stepMove, treeRows } from "./rows";
import { useArrange } from "./useArrange";
import { VolumeRow } from "./VolumeRow";

const NONE: never[] = [];

export function Contents() {
  const book = useBook();
  const { writes } = useAccess();
  const { name, chapters, volumes } = book;
  const open = useRoute("/books/:book/chapters/:n")[1]?.n;
  const last = useLastChapter()?.id;
  const inView = open ?? last;
  const [typed, setTyped] = useState("");
  const folded = useFolded((books) => books[name] ?? NONE);
  const scenes = useScenes((state) => state.scenes);
  const found = useMemo(() => (typed.trim() ? chaptersMatching(chapters, typed) : null), [chapters, typed]);
  const rows = useMemo(
    () =>
      found?.map((chapter): Row => ({ kind: "chapter", chapter })) ??
      treeRows({ chapters, volumes }, { folded, open, scenes }).filter(({ kind }) => writes || kind !== "new scene"),
    [found, chapters, volumes, folded, open, scenes, writes],
  );
  const { mutate: arrange, isPending } = useArrange();
  const index = chapters.findIndex(({ id }) => id === open);
  const openVolume = chapters[index]?.volume_id;
  useEffect(() => {
    if (open && openVolume && useFolded.getState()[name]?.includes(openVolume)) fold(name, [openVolume], false);
  }, [name, open, openVolume]);

  const go = (id: string | undefined) => id && goToChapter(name, id);
  // Until the new order has come, a second press would ask for the same step again.
  const shifted = useRef<unknown>(null);
  const shift = (by: 1 | -1) => () => {
    const move = writes && open && stepMove(chapters, open, by);
    if (!move || (isPending && shifted.current === chapters)) return;
    shifted.current = chapters;
    arrange({ chapter: open, move });
  };
  useShortcuts({
    "Alt+ArrowUp": () => go(chapters[index - 1]?.id),
    "Alt+ArrowDown": () => go(chapters[index + 1]?.id),
    "Alt+Shift+ArrowUp": shift(-1),
    "Alt+Shift+ArrowDown": shift(1),
  });

  const show = (row: Row) => {
    if (row.kind === "volume") return <VolumeRow key={row.volume.id} row={row} arrange={arrange} />;
    if (row.kind !== "chapter") return row.kind === "scene" ? <SceneRow scene={row.scene} /> : <NewSceneRow />;
    return <ChapterRow book={name} chapter={row.chapter} current={row.chapter.id === open} arrange={arrange} />;
  };
  return (
    <>
      <ChapterFilter typed={typed} onType={setTyped} onPick={() => go(found?.[0]?.id)} />
      {found?.length === 0 && (
        <p className="no-match muted small">{say("No chapter has that heading.", "没有这样的章号或章名。")}</p>
      )}
      <VirtualList
        className="contents"
        items={rows}
        rowHeight={30}
        current={found ? 0 : rows.findIndex((row) => row.kind === "chapter" && row.chapter.id === inView)}
        follows={`${inView} ${chapters.findIndex(({ id }) => id === inView)} ${typed}`}
        onKeyDown={moveFocus}
      >
        {show}
      </VirtualList>
    </>
  );
}

function moveFocus({ target, nativeEvent }: KeyboardEvent) {
  const row = (target as Element).closest("li");
  const focus = (next: Element | null | undefined) => () => next?.querySelector<HTMLElement>("a, button")?.focus();
  runShortcut({ ArrowUp: focus(row?.previousElementSibling), ArrowDown: focus(row?.nextElementSibling) }, nativeEvent);
}

function SceneRow({ scene }: { scene: Scene }) {
  return (
    <button type="button" className="scene row" onClick={() => goToScene(scene.id)}>
      <span className="grow clip">{scene.title}</span>
      <span className="size">{formatNumber(scene.length)}</span>
    </button>
  );
}

function NewSceneRow() {
  return (
    <button type="button" className="scene row" onClick={() => addScene("end")}>
      <Plus aria-hidden />
      {say("Add a scene", "添加场景")}
    </button>
  );
}
