import { api, inBook } from "@/api/client";
import type { Schemas } from "@/api/types";
import { inDialog, useChange } from "@/api/useChange";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit, useFields } from "@/ui/Form";
import { Failure } from "@/ui/feedback";
import { TextArea, TextField } from "@/ui/fields";
import { LinesField } from "@/ui/lists";

interface BranchDialogProps {
  /** The one to edit; without it, a new one for `chapter`. */
  branch?: Schemas["Branch"];
  chapter?: string | number;
  onClose: () => void;
}

export const inBranch = (book: string, { id }: { id: string }) => ({ params: { path: { book, branch_id: id } } });

export function BranchDialog({ branch, chapter, onClose }: BranchDialogProps) {
  const { name } = useBook();
  const { title = "", idea = "", leads_to = "", cost = "", hook = "" } = branch ?? {};
  const { foreshadows = [], beats = [], ahead = [] } = branch ?? {};
  const { values, bind } = useFields({ title, idea, leads_to, cost, hook, foreshadows, beats, ahead });
  const save = useChange(
    () =>
      branch
        ? api.PATCH("/books/{book}/branches/{branch_id}", { ...inBranch(name, branch), body: values })
        : api.POST("/books/{book}/branches", { ...inBook(name), body: { ...values, chapter } }),
    say("The branch is kept.", "分支已保存。"),
    inDialog(onClose),
  );
  return (
    <Dialog wide title={say("A way forward", "一条往下写的路")} onClose={onClose}>
      <Form onSubmit={save.mutate}>
        <TextField label={say("Title", "名目")} {...bind("title")} />
        <TextArea label={say("What happens", "发生什么")} required {...bind("idea")} />
        <div className="columns">
          <TextArea label={say("Where it leads", "走向")} {...bind("leads_to")} />
          <TextArea label={say("What it costs", "代价")} {...bind("cost")} />
        </div>
        <LinesField label={say("Beats, one a line", "情节点，一行一条")} {...bind("beats")} />
        <TextField label={say("Closing hook", "章末钩子")} {...bind("hook")} />
        <div className="columns">
          <LinesField label={say("Open foreshadows it uses", "用到的未回收伏笔")} {...bind("foreshadows")} />
          <LinesField label={say("Goals of the chapters after", "之后各章的目标")} {...bind("ahead")} />
        </div>
        <Failure error={save.error} />
        <Submit label={say("Save", "保存")} busy={save.isPending} />
      </Form>
    </Dialog>
  );
}
