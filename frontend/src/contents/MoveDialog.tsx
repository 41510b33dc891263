import { inDialog } from "@/api/useChange";
import { caption, useBook } from "@/app/book";
import { say } from "@/app/language";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit, useFields } from "@/ui/Form";
import { Failure } from "@/ui/feedback";
import { SelectField } from "@/ui/fields";
import { useArrange } from "./useArrange";

type Where = "before" | "after" | "into";

export function MoveDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const { chapters, volumes } = useBook();
  const index = chapters.findIndex((chapter) => chapter.id === id);
  const { values, bind } = useFields({
    where: "after" as Where,
    chapter: (chapters[index + 1] ?? chapters[index - 1])?.id ?? "",
    volume: volumes.find((volume) => volume.id !== chapters[index]?.volume_id)?.id ?? "",
  });
  const arrange = useArrange(inDialog(onClose));
  const { where, chapter, volume } = values;
  const named = (list: readonly { id: string; label: string; title: string }[]) =>
    Object.fromEntries(list.filter((one) => one.id !== id).map((one) => [one.id, caption(one)]));
  const ways = {
    before: say("Before a chapter", "某一章之前"),
    after: say("After a chapter", "某一章之后"),
    ...(volume && { into: say("Into a volume", "某一卷里") }),
  } as Record<Where, string>;
  const move = () =>
    arrange.mutate(where === "into" ? { chapter: id, into: volume } : { chapter: id, move: { [where]: chapter } });
  return (
    <Dialog title={say("Move this chapter", "移动本章")} onClose={onClose}>
      <Form onSubmit={move}>
        <div className="columns">
          <SelectField label={say("Where", "移到")} options={ways} {...bind("where")} />
          {where === "into" ? (
            <SelectField label={say("Volume", "分卷")} options={named(volumes)} {...bind("volume")} />
          ) : (
            <SelectField label={say("Chapter", "章节")} options={named(chapters)} {...bind("chapter")} />
          )}
        </div>
        <p className="muted small">
          {say(
            "Labels stay as they are until you renumber. Sentences that the new order breaks get a note.",
            "章号不会自动改变，需要时可以重排。因顺序改变而接不上的句子会得到批注。",
          )}
        </p>
        <Failure error={arrange.error} />
        <Submit busy={arrange.isPending} label={say("Move", "移动")} />
      </Form>
    </Dialog>
  );
}
