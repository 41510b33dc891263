import { create } from "zustand";
import { api, inBook } from "@/api/client";
import type { Heading } from "@/api/types";
import { inDialog, useChange } from "@/api/useChange";
import { caption, useBook } from "@/app/book";
import { say } from "@/app/language";
import { goToChapter } from "@/app/routes";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit, useFields } from "@/ui/Form";
import { Failure } from "@/ui/feedback";
import { TextField } from "@/ui/fields";
import type { Volume } from "./rows";
import { inVolume } from "./useArrange";

interface Wanted {
  /** The one to rename. */
  volume?: Volume;
  /** The chapter that opens a new one; null for a new chapter, at the end. */
  first?: Pick<Heading, "id" | "label" | "title"> | null;
}

/** Kept outside the tree, whose rows come and go as it scrolls. */
export const useVolumeDialog = create<Wanted>(() => ({}));

const close = () => useVolumeDialog.setState({}, true);

export function VolumeDialog() {
  const wanted = useVolumeDialog();
  return (wanted.volume || wanted.first !== undefined) && <Open {...wanted} />;
}

function Open({ volume, first }: Wanted) {
  const { name } = useBook();
  const { values, bind } = useFields({ label: volume?.label ?? "", title: volume?.title ?? "" });
  const send = () =>
    volume
      ? api.PATCH("/books/{book}/volumes/{volume}", { ...inVolume(name, volume.id), body: values })
      : api.POST("/books/{book}/volumes", {
          ...inBook(name),
          body: { title: values.title, label: values.label || null, first: first?.id },
        });
  const save = useChange(
    send,
    volume ? say("Volume renamed.", "卷名已更改。") : say("Volume started.", "已新开一卷。"),
    {
      ...inDialog(close),
      after({ first_chapter_id }) {
        close();
        if (first === null) goToChapter(name, first_chapter_id);
      },
    },
  );
  const start = first
    ? say(
        `It runs from “${caption(first)}” up to the next volume, or to the end of the book.`,
        `从“${caption(first)}”起，到下一卷之前或全书末尾，都归入这一卷。`,
      )
    : say("It starts with a new chapter, at the end of the book.", "在全书末尾新建一章，作为这一卷的开头。");
  return (
    <Dialog title={volume ? caption(volume) : say("A new volume", "新的一卷")} onClose={close}>
      <Form onSubmit={save.mutate}>
        {!volume && <p className="muted">{start}</p>}
        <div className="columns">
          <TextField label={say("Title", "卷名")} {...bind("title")} />
          <TextField
            label={say("Label", "卷号")}
            placeholder={volume ? "" : say("The next number", "顺次编号")}
            {...bind("label")}
          />
        </div>
        <Failure error={save.error} />
        <Submit busy={save.isPending} label={say("Save", "保存")} />
      </Form>
    </Dialog>
  );
}
