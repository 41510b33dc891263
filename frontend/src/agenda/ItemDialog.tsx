import { useMutation } from "@tanstack/react-query";
import { SHOWN_IN_PLACE } from "@/api/queries";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit, useFields } from "@/ui/Form";
import { Failure } from "@/ui/feedback";
import { NumberField, SelectField, TextField } from "@/ui/fields";
import { type Ask, apply, propose } from "./requests";
import { type Item, timeOf } from "./times";

interface Props {
  /** An item to change, or the day of a new one. */
  about: Item | string;
  book?: string;
  onClose: () => void;
}

export function ItemDialog({ about, book, onClose }: Props) {
  const item = typeof about === "string" ? undefined : about;
  const initial = {
    kind: item?.kind ?? "todo",
    title: item?.title ?? "",
    when: typeof about === "string" ? about : "",
    length: item?.length ?? null,
    note: item?.note ?? "",
  };
  const { values, bind } = useFields(initial);
  const untouched = item && JSON.stringify(values) === JSON.stringify(initial);
  const send = useMutation({
    meta: SHOWN_IN_PLACE,
    async mutationFn(request: NonNullable<Ask["request"]>) {
      const { plan, text } = await propose({ request, book, chosen: item?.id });
      if (!plan) throw new Error(text);
      await apply(plan);
    },
    onSuccess: onClose,
  });
  const kinds = { todo: say("To-do", "待办"), event: say("Event", "日程"), goal: say("Goal", "目标") };
  const example = say("In words, such as “Friday 3-5pm”.", "用日常说法，如“周五下午三点到五点”。");
  return (
    <Dialog title={item ? kinds[item.kind] : say("Add to the agenda", "添加到日程")} onClose={onClose}>
      <Form onSubmit={() => (untouched ? onClose() : send.mutate({ verb: item ? "change" : "create", ...values }))}>
        <TextField label={say("Title", "标题")} required {...bind("title")} />
        {!item && <SelectField label={say("Kind", "类型")} options={kinds} {...bind("kind")} />}
        <TextField label={say("When", "时间")} hint={example} placeholder={item && timeOf(item)} {...bind("when")} />
        {values.kind !== "event" && (
          <NumberField label={say("Length to write", "要写的字数")} min={1} {...bind("length")} />
        )}
        <TextField label={say("Note, or why it was not finished", "备注，或没完成的原因")} {...bind("note")} />
        {item?.feedback.map(
          ({ at, note }) => note && <p key={at + note} className="muted small">{`${at.slice(0, 10)} · ${note}`}</p>,
        )}
        <Failure error={send.error} />
        <Submit label={say("Save", "保存")} busy={send.isPending}>
          {item && (
            <Button look="danger" onClick={() => send.mutate({ verb: "delete" })}>
              {say("Delete", "删除")}
            </Button>
          )}
          {item && item.kind !== "goal" && (
            <Button onClick={() => send.mutate({ verb: "feedback", outcome: "missed", note: values.note })}>
              {say("Not finished", "没完成")}
            </Button>
          )}
        </Submit>
      </Form>
    </Dialog>
  );
}
