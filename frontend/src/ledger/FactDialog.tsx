import { api, inBook } from "@/api/client";
import { inDialog, useChange } from "@/api/useChange";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { ChapterSelect } from "@/contents/ChapterSelect";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit, useFields } from "@/ui/Form";
import { Failure } from "@/ui/feedback";
import { CheckField, SelectField, TextArea, TextField } from "@/ui/fields";
import { attributeLabels, type Fact, phaseLabels, statusLabels, tellingLabels } from "./labels";

interface FactDialogProps {
  /** The fact to correct; without it the dialog adds one, starting from `place`. */
  fact?: Fact;
  place?: { chapter: string; quote: string };
  onClose: () => void;
}

export function FactDialog({ fact, place, onClose }: FactDialogProps) {
  const { name: book } = useBook();
  const { values, bind } = useFields({
    subject: fact?.subject ?? "",
    attribute: fact?.attribute ?? "possession",
    other: fact?.other ?? "",
    value: fact?.value ?? "",
    phase: fact?.phase ?? "begins",
    telling: fact?.telling ?? "fact",
    quote: fact?.quote ?? place?.quote ?? "",
    status: fact?.status ?? "written",
    chapter: place?.chapter ?? "",
    given: false,
  });
  const { status, chapter, given, ...claim } = values;
  const params = { path: { book, fact_id: fact?.id ?? "" } };
  const save = useChange(
    () =>
      fact
        ? api.PATCH("/books/{book}/facts/{fact_id}", {
            params,
            body: { ...claim, status: status === fact.status ? null : status },
          })
        : api.POST("/books/{book}/facts", { ...inBook(book), body: { ...claim, chapter: chapter || null, given } }),
    say("Entered in the ledger.", "已记入台账。"),
    inDialog(onClose),
  );
  const remove = useChange(
    () => api.DELETE("/books/{book}/facts/{fact_id}", { params }),
    say("Fact removed.", "已删除这条事实。"),
    inDialog(onClose),
  );
  return (
    <Dialog title={fact ? say("Correct a fact", "更正事实") : say("Add a fact", "补记事实")} onClose={onClose}>
      <Form onSubmit={save.mutate}>
        <div className="columns">
          <TextField label={say("Who or what", "谁")} required {...bind("subject")} />
          <SelectField
            label={say("About", "方面")}
            options={{ [values.attribute]: values.attribute, ...attributeLabels() }}
            {...bind("attribute")}
          />
          <TextField label={say("With what or whom", "涉及的人或物")} {...bind("other")} />
        </div>
        <TextField label={say("What is so", "内容")} required={!fact} {...bind("value")} />
        <div className="columns">
          <SelectField label={say("When", "起止")} options={phaseLabels()} {...bind("phase")} />
          <SelectField label={say("Told", "写法")} options={tellingLabels()} {...bind("telling")} />
          {fact ? (
            <SelectField label={say("Standing", "状态")} options={statusLabels()} {...bind("status")} />
          ) : (
            <ChapterSelect label={say("Chapter", "章节")} none="—" {...bind("chapter")} />
          )}
        </div>
        <TextArea
          label={say("The sentence that says so", "出处原句")}
          hint={say(
            "A fact counts as written only while this is in the chapter.",
            "这句话还在正文里，事实才算“已写”。",
          )}
          {...bind("quote")}
        />
        {!fact && !values.quote && (
          <CheckField
            label={say("Backstory: true, though the text has not said it", "背景设定：正文没写，但确有其事")}
            {...bind("given")}
          />
        )}
        <Failure error={save.error ?? remove.error} />
        <Submit busy={save.isPending} label={say("Save", "保存")}>
          {fact?.source === "author" && (
            <Button look="danger" onClick={() => remove.mutate()}>
              {say("Delete", "删除")}
            </Button>
          )}
        </Submit>
      </Form>
    </Dialog>
  );
}
