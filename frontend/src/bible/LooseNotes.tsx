import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, inBook, reply, upload } from "@/api/client";
import { SHOWN_IN_PLACE } from "@/api/queries";
import type { Answer } from "@/api/types";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { useAsking } from "@/paste/useAsking";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { FileButton } from "@/ui/FileButton";
import { Form, Submit, useFields } from "@/ui/Form";
import { Callout, Failure, Warnings } from "@/ui/feedback";
import { CheckField, TextArea } from "@/ui/fields";

export function LooseNotes() {
  const { name } = useBook();
  // Notes that are being sorted outlast a reload. Sorting them again finds a reply that was pasted meanwhile.
  const unsorted = `inkledger.unsorted.${name}`;
  const [open, setOpen] = useState(() => Boolean(sessionStorage.getItem(unsorted)));
  const { values, bind, change } = useFields({
    text: sessionStorage.getItem(unsorted) ?? "",
    file: null as File | null,
  });
  const sort = useAsking(async (_: undefined, signal) => {
    sessionStorage.setItem(unsorted, values.text);
    const sorted = await reply(api.POST("/books/{book}/loose-notes", { ...inBook(name), ...upload(values), signal }));
    sessionStorage.removeItem(unsorted);
    return sorted;
  });
  const close = () => {
    sessionStorage.removeItem(unsorted);
    setOpen(false);
  };
  const finish = () => {
    close();
    sort.reset();
  };
  const title = say("Sort loose notes", "整理零散笔记");
  return (
    <>
      <Button onClick={() => setOpen(true)}>{title}</Button>
      {open && (
        <Dialog title={title} onClose={close}>
          {sort.data ? (
            <Sorted {...sort.data} onDone={finish} />
          ) : (
            <Form onSubmit={() => sort.ask(undefined)}>
              <TextArea
                label={say(
                  "Notes on people, the world or the plot, in any order",
                  "关于人物、世界或情节的笔记，顺序不限",
                )}
                hint={say(
                  "The model proposes entries and chapter plans. You choose which to keep.",
                  "模型会从中提出设定和章纲，由你决定留下哪些。",
                )}
                required={!values.file}
                style={{ minHeight: 160, maxHeight: "40vh" }}
                {...bind("text")}
              />
              {sort.progress}
              <Submit busy={sort.busy} label={say("Sort", "整理")}>
                <FileButton
                  label={values.file?.name ?? say("Choose a file", "选择文件")}
                  onFile={(file) => change({ file })}
                />
              </Submit>
            </Form>
          )}
        </Dialog>
      )}
    </>
  );
}

function Sorted({
  entries,
  outline,
  warnings,
  onDone,
}: Answer<"/books/{book}/loose-notes", "post"> & { onDone: () => void }) {
  const { name } = useBook();
  const [kept, setKept] = useState(outline);
  const accept = useMutation({
    meta: SHOWN_IN_PLACE,
    mutationFn: () => reply(api.POST("/books/{book}/outline", { ...inBook(name), body: { outline: kept } })),
    onSuccess: onDone,
  });
  return (
    <Form onSubmit={kept.length ? accept.mutate : onDone}>
      <Callout tone="good">
        {say(
          `Entries now waiting for you in the bible: ${entries.length}.`,
          `已提出 ${entries.length} 条设定，请在“设定”页确认。`,
        )}
      </Callout>
      {entries.length > 0 && <p>{entries.map((entry) => entry.name).join(say(", ", "、"))}</p>}
      <Warnings of={warnings} />
      {outline.length > 0 && <h3>{say("Chapter plans in the notes", "笔记里的章纲")}</h3>}
      {outline.map((plan) => (
        <CheckField
          key={`${plan.chapter} ${plan.goal}`}
          label={`${plan.chapter ? say(`Chapter ${plan.chapter}`, `第 ${plan.chapter} 章`) : say("A new chapter", "书末新的一章")} ${plan.title}`}
          hint={plan.goal}
          value={kept.includes(plan)}
          onChange={(on) => setKept(outline.filter((one) => (one === plan ? on : kept.includes(one))))}
        />
      ))}
      <Failure error={accept.error} />
      <Submit
        busy={accept.isPending}
        label={kept.length ? say("Add these plans", "加入这些章纲") : say("Done", "完成")}
      />
    </Form>
  );
}
