import { useState } from "react";
import { api, inBook } from "@/api/client";
import { inDialog, useChange } from "@/api/useChange";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { ProposeDialog, useProposing } from "@/plan/Propose";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit, useFields } from "@/ui/Form";
import { Failure } from "@/ui/feedback";
import { CheckField, NumberField, SelectField, TextArea, TextField } from "@/ui/fields";
import { LinesField, NamesField, PairsField } from "@/ui/lists";
import { readDated, writeDated } from "./dated";
import { type Entry, isNamed, type Kind, kindLabels, stateLabels } from "./kinds";
import { RenameDialog } from "./RenameDialog";
import { readRanges, writeRanges } from "./ranges";
import { StagesField } from "./Stages";
import { useEntries } from "./useEntries";
import "./bible.css";

const entryFields = (entry: Entry | undefined, kind: Kind) => ({
  kind,
  name: "",
  note: "",
  voice: "",
  motive: "",
  people: [] as string[],
  stages: [] as Entry["stages"],
  ranks: [] as string[],
  state: null as Entry["state"],
  details: {} as Entry["details"],
  since: null as number | null,
  planted: null as number | null,
  due: null as number | null,
  long_running: false,
  ...entry,
  gender: entry?.gender ?? ("" as const),
  chapters: writeRanges(entry?.chapters ?? []),
  aliases: entry?.aliases.map(writeDated) ?? [],
  statements: entry?.statements.map(writeDated) ?? [],
});

type Fields = ReturnType<typeof useFields<ReturnType<typeof entryFields>>>;

export function EntryDialog({ entry, kind, onClose }: { entry?: Entry; kind: Kind; onClose: () => void }) {
  const { name: book } = useBook();
  const [renaming, setRenaming] = useState(false);
  const [developing, setDeveloping] = useState(false);
  const fields = useFields(entryFields(entry, kind));
  const { values, bind } = fields;
  const body = {
    ...values,
    name: values.kind === "relationship" ? values.people.join(" & ") : values.name.trim(),
    stages: values.stages.filter(({ text }) => text.trim()),
    chapters: readRanges(values.chapters),
    gender: values.gender || null,
    aliases: values.aliases
      .flatMap((line) => line.split(/[，、；]/))
      .map((one) => one.trim())
      .filter(Boolean)
      .map(readDated),
    statements: values.statements.map(readDated),
  };
  const params = { path: { book, entry_id: entry?.id ?? "" } };
  const save = useChange(
    () =>
      entry
        ? api.PUT("/books/{book}/entries/{entry_id}", { params, body })
        : api.POST("/books/{book}/entries", { ...inBook(book), body }),
    say("Saved to the bible.", "设定已保存。"),
    inDialog(onClose),
  );
  const remove = useChange(
    () => api.DELETE("/books/{book}/entries/{entry_id}", { params }),
    say("Entry deleted.", "设定已删除。"),
    inDialog(onClose),
  );
  const proposing = useProposing({ what: values.kind, target: entry?.id, label: entry?.name });
  const isEdited = JSON.stringify(values) !== JSON.stringify(entryFields(entry, kind));
  const develop = () => (isEdited ? keep.mutate() : setDeveloping(true));
  const keep = useChange(
    () => api.PUT("/books/{book}/entries/{entry_id}", { params, body }),
    say("Saved to the bible.", "设定已保存。"),
    inDialog(() => setDeveloping(true)),
  );
  if (developing) return <ProposeDialog {...proposing} onClose={onClose} />;
  if (entry && renaming) return <RenameDialog entry={entry} onClose={onClose} />;
  return (
    <Dialog
      title={
        entry && isNamed(entry.kind)
          ? entry.name
          : entry
            ? kindLabels()[values.kind]
            : say(`Add to ${kindLabels()[values.kind]}`, `添加${kindLabels()[values.kind]}`)
      }
      onClose={onClose}
    >
      <Form onSubmit={save.mutate}>
        {values.kind === "redline" ? (
          <TextArea label={say("The rule", "规则")} required {...bind("name")} />
        ) : values.kind === "relationship" ? (
          <Pair {...bind("people")} />
        ) : (
          <TextField label={say("Name", "名称")} required {...bind("name")} />
        )}
        <TextArea
          label={values.kind === "character" ? say("Profile", "人物小传") : say("Description", "说明")}
          {...bind("note")}
        />
        <OfItsKind {...fields} />
        <Particulars {...fields} />
        <div className="dialog-foot stack tight">
          <Failure error={save.error ?? keep.error ?? remove.error} />
          <Submit busy={save.isPending} label={say("Save", "保存")}>
            {entry && (
              <Button look="danger" onClick={() => remove.mutate()}>
                {say("Delete", "删除")}
              </Button>
            )}
            <span className="grow" />
            {entry && <Button onClick={develop}>{say("Develop…", "请模型充实…")}</Button>}
            {entry && isNamed(entry.kind) && (
              <Button onClick={() => setRenaming(true)}>{say("Rename in the whole book…", "全书改名…")}</Button>
            )}
          </Submit>
        </div>
      </Form>
    </Dialog>
  );
}

function Pair({ value, onChange }: { value: string[]; onChange: (people: string[]) => void }) {
  const { data = [] } = useEntries();
  const names = [
    ...value,
    ...data.filter(({ kind }) => kind === "character" || kind === "faction").map(({ name }) => name),
  ];
  const options = {
    "": say("Choose…", "请选择"),
    ...Object.fromEntries(names.filter(Boolean).map((name) => [name, name])),
  };
  const [one = "", other = ""] = value;
  return (
    <div className="columns">
      <SelectField
        required
        label={say("One", "一方")}
        options={options}
        value={one}
        onChange={(name) => onChange([name, other])}
      />
      <SelectField
        required
        label={say("The other", "另一方")}
        options={options}
        value={other}
        onChange={(name) => onChange([one, name])}
      />
    </div>
  );
}

function OfItsKind({ values: { kind, state }, bind }: Fields) {
  const stages: Partial<Record<Kind, string>> = {
    character: say("Arc", "人物弧光"),
    relationship: say("How they stand, over time", "关系的变化"),
    plotline: say("Turns", "各个转折"),
  };
  return (
    <>
      {kind === "character" && <TextArea label={say("Voice", "口吻")} {...bind("voice")} />}
      {kind === "character" && <TextArea label={say("Motive", "动机")} {...bind("motive")} />}
      {kind === "progression" && (
        <LinesField
          label={say("Ranks, one a line, the lowest first", "各个等级（一行一级，从低到高）")}
          {...bind("ranks")}
        />
      )}
      {["plotline", "event"].includes(kind) && <NamesField label={say("People", "相关人物")} {...bind("people")} />}
      {kind === "plotline" && (
        <div className="columns">
          <SelectField
            label={say("State", "进展")}
            options={stateLabels()}
            {...bind("state")}
            value={state ?? "active"}
          />
          <TextField label={say("Chapters that touch it", "涉及的章")} placeholder="3, 7-9" {...bind("chapters")} />
        </div>
      )}
      {stages[kind] && <StagesField label={stages[kind]} {...bind("stages")} />}
    </>
  );
}

function Particulars({ values: { kind }, bind }: Fields) {
  const dated = say(
    "One a line. End it with @12 if it holds only from chapter 12.",
    "一行一条。若从第 12 章起才成立，在行尾加 @12。",
  );
  const genders = { "": say("Not set", "未指定"), male: say("Male", "男"), female: say("Female", "女") };
  return (
    <>
      {isNamed(kind) && <LinesField label={say("Aliases", "别名")} hint={dated} {...bind("aliases")} />}
      <div className="columns">
        <SelectField label={say("Kind", "类别")} options={kindLabels()} {...bind("kind")} />
        {kind === "character" && <SelectField label={say("Gender", "性别")} options={genders} {...bind("gender")} />}
        <NumberField label={say("Holds from chapter", "从第几章起")} min={1} {...bind("since")} />
        {kind === "foreshadow" && (
          <NumberField label={say("To plant in chapter", "计划第几章埋下")} min={1} {...bind("planted")} />
        )}
        {["foreshadow", "event"].includes(kind) && (
          <NumberField label={say("Due by chapter", "计划第几章兑现")} min={1} {...bind("due")} />
        )}
      </div>
      {kind === "foreshadow" && (
        <CheckField
          label={say("Long-running: no default deadline", "长线伏笔，不设默认期限")}
          {...bind("long_running")}
        />
      )}
      <details>
        <summary>{say("More", "更多")}</summary>
        <div className="stack">
          <LinesField label={say("What becomes true later", "后来的变化")} hint={dated} {...bind("statements")} />
          <PairsField
            label={say("Other fields", "自定义项")}
            hint={say("One a line, such as weapon: oar.", "一行一项，如“兵器：长篙”。")}
            {...bind("details")}
          />
        </div>
      </details>
    </>
  );
}
