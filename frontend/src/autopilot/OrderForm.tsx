import { useQuery } from "@tanstack/react-query";
import { useAccess } from "@/access/access";
import { api } from "@/api/client";
import type { Schemas } from "@/api/types";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Form, Submit, useFields } from "@/ui/Form";
import { CheckField, NumberField, SelectField, TextArea } from "@/ui/fields";
import { preferencesQuery, type Run, useControl } from "./useRun";

type Choice = "" | "yes" | "no";
const choiceOf = (value?: boolean | null): Choice => (value == null ? "" : value ? "yes" : "no");
const chosen = (choice: Choice) => (choice ? choice === "yes" : null);

/** With `earlier`, it changes a run that has not got past its estimate. */
export function OrderForm({ earlier, onLeave }: { earlier?: Run["order"]; onLeave?: () => void }) {
  const book = useBook();
  const usual = useQuery({ ...preferencesQuery, enabled: useAccess().owner }).data;
  const preferred = say("As preferred", "按偏好");
  const ways = { no: say("One after another", "一章一章写"), yes: say("Five at a time", "五章同时写") };
  const isNew = book.chapter_count === 0;
  const { values, bind } = useFields({
    idea: earlier?.idea ?? "",
    chapters: earlier?.chapters ?? null,
    ending: earlier?.ending ?? null,
    length: earlier?.length ?? null,
    budget: null as number | null,
    volume: earlier?.volume ?? false,
    parallel: choiceOf(earlier?.parallel),
    short: choiceOf(earlier?.short),
  });
  const start = useControl((path, body: Schemas["Order-Input"]) =>
    api.POST("/books/{book}/autopilot", { ...path, body }),
  );
  const submit = () => start.mutate({ ...values, parallel: chosen(values.parallel), short: chosen(values.short) });
  return (
    <Form onSubmit={submit}>
      <p className="muted">
        {say(
          "It plans, drafts, audits and grades chapter after chapter, and stops for your word on the sketch, the voice and the result. It never replaces text of yours. You see an estimate before anything is spent.",
          "它会一章接一章地排纲、起草、审稿、评级，只在草案、文风和成稿三处等你点头，从不改动你自己写的文字。花钱之前先给你看预估。",
        )}
      </p>
      <TextArea
        label={isNew ? say("Your idea", "你的想法") : say("Where the story should go next", "接下来往哪里写")}
        hint={
          isNew
            ? say("A sentence is enough: an interview draws out the rest.", "一句话就够，其余的在访谈里慢慢聊。")
            : say("Leave it empty to follow the outline and the text.", "留空则顺着大纲和前文写。")
        }
        style={{ minHeight: 120 }}
        {...bind("idea")}
      />
      <div className="columns">
        <NumberField
          label={say("Chapters to write now", "这次写几章")}
          min={1}
          max={2000}
          placeholder={usual ? String(usual.chapters) : preferred}
          {...bind("chapters")}
        />
        <NumberField
          label={say("The story ends in chapter", "全书在第几章完结")}
          min={book.next_number}
          placeholder={book.chapters.length ? say("Not yet", "暂不完结") : say("The last of these", "写完这几章即完结")}
          {...bind("ending")}
        />
        <NumberField
          label={say("Length of a chapter", "每章字数")}
          min={100}
          max={20000}
          placeholder={String(book.target_length)}
          {...bind("length")}
        />
      </div>
      <details>
        <summary>{say("Budget and method", "预算与写法")}</summary>
        <div className="columns">
          <NumberField
            label={say("Budget", "预算上限")}
            min={0.01}
            step="any"
            placeholder={say("Twice the estimate", "预估的两倍")}
            {...bind("budget")}
          />
          <SelectField
            label={say("Chapters are written", "写作方式")}
            options={{ "": usual ? `${preferred} · ${ways[usual.parallel ? "yes" : "no"]}` : preferred, ...ways }}
            {...bind("parallel")}
          />
          {isNew && (
            <SelectField
              label={say("Interview", "访谈")}
              options={{
                "": say("By the book's length", "按篇幅决定"),
                yes: say("Short", "简短"),
                no: say("In full", "完整"),
              }}
              {...bind("short")}
            />
          )}
        </div>
      </details>
      {!isNew && (
        <CheckField
          label={say(
            "Write the rest of this volume, or a new one if none of it is planned",
            "写完本卷；若已没有排好的章节，就新开一卷",
          )}
          {...bind("volume")}
        />
      )}
      <Submit busy={start.isPending} label={say("See the estimate", "查看预估")}>
        {onLeave && <Button onClick={onLeave}>{say("Back", "返回")}</Button>}
      </Submit>
    </Form>
  );
}
