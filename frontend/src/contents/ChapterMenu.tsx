import {
  ArrowUpDown,
  BetweenHorizontalStart,
  Ellipsis,
  FolderPlus,
  Heading2,
  History,
  ListOrdered,
  type LucideIcon,
  Merge,
  Redo2,
  Replace,
  Scissors,
  Tag,
  Trash2,
  Undo2,
} from "lucide-react";
import { Fragment, useState } from "react";
import { api, inChapter } from "@/api/client";
import { stepHistory, useChange } from "@/api/useChange";
import { say } from "@/app/language";
import { goToChapter } from "@/app/routes";
import { showPanel } from "@/desk/layout";
import { useOpenChapter } from "@/desk/OpenChapter";
import { placeParagraphs } from "@/editor/document";
import { addScene } from "@/editor/scenes";
import { openFind } from "@/find/state";
import { Button } from "@/ui/Button";
import { Menu } from "@/ui/Menu";
import { MOD } from "@/ui/useShortcuts";
import { HeadingDialog } from "./HeadingDialog";
import { MoveDialog } from "./MoveDialog";
import { useAddChapter } from "./NewChapter";
import { useVolumeDialog } from "./VolumeDialog";

export function ChapterMenu() {
  const { book, chapter, editor } = useOpenChapter();
  const [dialog, setDialog] = useState<"heading" | "move" | null>(null);
  const here = inChapter(book.name, chapter.id);
  const add = useAddChapter();
  const atCaret = () =>
    placeParagraphs(editor.state.doc).find(
      ({ pos, node, text }) => text.trim() && pos + node.nodeSize > editor.state.selection.head,
    )?.id ?? "";
  const split = useChange(
    () => api.POST("/books/{book}/chapters/{n}/split", { ...here, body: { paragraph_id: atCaret() } }),
    say("Chapter split.", "已拆成两章。"),
    { after: ({ id }) => goToChapter(book.name, id) },
  );
  const merge = useChange(
    () => api.POST("/books/{book}/chapters/{n}/merge", here),
    say("Chapters joined.", "已合并两章。"),
  );
  const index = book.chapters.findIndex(({ id }) => id === chapter.id);
  const neighbour = book.chapters[index + 1] ?? book.chapters[index - 1];
  const remove = useChange(
    () => api.DELETE("/books/{book}/chapters/{n}", here),
    say("Chapter deleted.", "章节已删除。"),
    { after: () => neighbour && goToChapter(book.name, neighbour.id) },
  );

  const renumber = useChange(
    () => api.POST("/books/{book}/chapters/{n}/renumber", here),
    say("Later chapters renumbered.", "后面的章号已重排。"),
  );

  const groups: [LucideIcon, string, () => unknown, string?][][] = [
    [
      [Replace, say("Find and replace", "查找替换"), () => openFind(editor), `${MOD}+F`],
      [History, say("Earlier versions", "历史版本"), () => showPanel("history")],
      [Heading2, say("Start a scene at the caret", "在光标处另起场景"), () => addScene("caret")],
    ],
    [
      [Tag, say("Label and kind…", "章号与类别…"), () => setDialog("heading")],
      [ArrowUpDown, say("Move…", "移动…"), () => setDialog("move"), "Alt+Shift+↑↓"],
      [ListOrdered, say("Renumber from here on", "从本章起重排章号"), () => renumber.mutate()],
      [
        FolderPlus,
        say("Start a volume here…", "从本章起另立一卷…"),
        () => useVolumeDialog.setState({ first: chapter }),
      ],
    ],
    [
      [BetweenHorizontalStart, say("Insert a chapter before", "在前面插入一章"), () => add.mutate(chapter.id)],
      [Scissors, say("Split at the caret's paragraph", "从光标所在段拆章"), () => split.mutate()],
      [Merge, say("Join the next chapter", "并入下一章的内容"), () => merge.mutate()],
      [Trash2, say("Delete this chapter", "删除本章"), () => remove.mutate()],
    ],
    [
      [Undo2, say("Undo the book's last change", "撤销全书上一步改动"), () => stepHistory(book.name, "undo")],
      [Redo2, say("Redo", "重做"), () => stepHistory(book.name, "redo")],
    ],
  ];
  return (
    <>
      <Menu icon={Ellipsis} label={say("Chapter actions", "章节操作")}>
        {groups.map((items, group) => (
          <Fragment key={items[0]?.[1]}>
            {group > 0 && <hr />}
            {items.map(([icon, label, act, keys]) => (
              <Button key={label} look="quiet" icon={icon} onClick={act}>
                <span className="grow">{label}</span>
                {keys && <kbd aria-hidden>{keys}</kbd>}
              </Button>
            ))}
          </Fragment>
        ))}
      </Menu>
      {dialog === "heading" && <HeadingDialog chapter={chapter} onClose={() => setDialog(null)} />}
      {dialog === "move" && <MoveDialog id={chapter.id} onClose={() => setDialog(null)} />}
    </>
  );
}
