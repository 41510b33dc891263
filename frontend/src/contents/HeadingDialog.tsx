import { SHOWN_IN_PLACE } from "@/api/queries";
import type { Chapter } from "@/api/types";
import { caption } from "@/app/book";
import { say } from "@/app/language";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit, useFields } from "@/ui/Form";
import { Failure } from "@/ui/feedback";
import { SelectField, TextField } from "@/ui/fields";
import { useChangeChapter } from "./useChangeChapter";

const kindLabels = (): Record<Chapter["kind"], string> => ({
  chapter: say("Numbered chapter", "正文章节"),
  prologue: say("Prologue", "序章、楔子"),
  extra: say("Extra or epilogue", "番外、后记"),
  front: say("Front matter", "简介、前言"),
});

export function HeadingDialog({ chapter, onClose }: { chapter: Chapter; onClose: () => void }) {
  const { values, bind } = useFields({ label: chapter.label, kind: chapter.kind });
  const change = useChangeChapter(chapter.id, SHOWN_IN_PLACE);
  return (
    <Dialog title={caption(chapter)} onClose={onClose}>
      <Form onSubmit={() => change.mutate(values, { onSuccess: onClose })}>
        <div className="columns">
          <TextField label={say("Label", "章号")} {...bind("label")} />
          <SelectField label={say("Kind", "类别")} options={kindLabels()} {...bind("kind")} />
        </div>
        <Failure error={change.error} />
        <Submit busy={change.isPending} label={say("Save", "保存")} />
      </Form>
    </Dialog>
  );
}
