import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Editable } from "@/access/access";
import { api, inBook, reply } from "@/api/client";
import { SHOWN_IN_PLACE } from "@/api/queries";
import { caption, useBook } from "@/app/book";
import { count, formatLength, say } from "@/app/language";
import { useSettingsGroup } from "@/book/useChangeBook";
import { Form, Submit } from "@/ui/Form";
import { Callout, Failure, Warnings } from "@/ui/feedback";
import { CheckField } from "@/ui/fields";
import { LinesField } from "@/ui/lists";
import { Section } from "@/ui/Section";
import { VirtualList } from "@/ui/VirtualList";

export function ProseSettings() {
  const { bind } = useSettingsGroup("prose");
  return (
    <>
      <Anchors />
      <Editable>
        <Section title={say("Word lists", "词表")} hint={say("One a line.", "一行一个。")}>
          <div className="columns">
            <LinesField label={say("Words to point at", "要提醒我的词")} {...bind("words")} />
            <LinesField label={say("Sensitive words", "敏感词")} {...bind("sensitive")} />
            <LinesField label={say("Catchphrases to keep", "保留的口头禅")} {...bind("catchphrases")} />
          </div>
          <div className="columns">
            <LinesField label={say("Rules switched off", "已关掉的规则")} {...bind("waived_rules")} />
            <LinesField label={say("Passages that are meant", "有意为之的句子")} {...bind("waived_passages")} />
          </div>
        </Section>
      </Editable>
    </>
  );
}

function Anchors() {
  const book = useBook();
  const [chosen, setChosen] = useState(book.settings.prose.anchors);
  const chapters = book.chapters.filter(({ id }) => chosen.includes(id)).map(({ id }) => id);
  const length = book.chapters.reduce((total, one) => total + (chosen.includes(one.id) ? one.length : 0), 0);
  const calibrate = useMutation({
    meta: SHOWN_IN_PLACE,
    mutationFn: () => reply(api.POST("/books/{book}/prose/calibration", { ...inBook(book.name), body: { chapters } })),
  });
  const learnt = calibrate.data?.length ? formatLength(calibrate.data.length, book.language) : "";
  return (
    <Section
      title={say("Anchor chapters", "基准章")}
      hint={say(
        "Choose chapters that sound as the book should. Drift is measured from them, and they fill in the style profile.",
        "选几章最有你自己味道的。文风偏离以它们为准，文风档案也由它们生成。",
      )}
    >
      {book.length ? (
        <Form onSubmit={calibrate.mutate}>
          <VirtualList className="pick-list" items={book.chapters.filter(({ length }) => length)} rowHeight={30}>
            {(chapter) => (
              <CheckField
                label={`${caption(chapter)} · ${formatLength(chapter.length, book.language)}`}
                value={chosen.includes(chapter.id)}
                onChange={(on) => setChosen(on ? [...chosen, chapter.id] : chosen.filter((id) => id !== chapter.id))}
              />
            )}
          </VirtualList>
          <Failure error={calibrate.error} />

          {learnt && <Callout tone="good">{say(`Learnt from ${learnt}.`, `已从 ${learnt}中学到基准。`)}</Callout>}
          <Warnings of={calibrate.data?.warnings} />
          <Submit
            busy={calibrate.isPending}
            label={
              chapters.length || !book.settings.prose.anchors.length
                ? say("Use these chapters", "以这些章为基准")
                : say("Stop measuring drift", "不再计算文风偏离")
            }
          >
            <span className="grow muted small">
              {say("Chosen: ", "已选 ")}
              {count(chapters.length, "chapter", "章")} · {formatLength(length, book.language)}
            </span>
          </Submit>
        </Form>
      ) : (
        <p className="muted">{say("Write or import a few chapters first.", "请先写几章，或导入书稿。")}</p>
      )}
    </Section>
  );
}
