import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, reply } from "@/api/client";
import { SHOWN_IN_PLACE } from "@/api/queries";
import { interfaceLanguage, say } from "@/app/language";
import { goToBook, goToScreen } from "@/app/routes";
import { GenreField } from "@/book/GenreField";
import { Import } from "@/importing/Import";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit, useFields } from "@/ui/Form";
import { Failure } from "@/ui/feedback";
import { SelectField, TextField } from "@/ui/fields";
import { Section } from "@/ui/Section";

export function StartBook({ first }: { first: boolean }) {
  const [naming, setNaming] = useState(false);
  const sample = useMutation({
    mutationFn: () => reply(api.POST("/books/sample", { params: { query: { language: interfaceLanguage() } } })),
    onSuccess: ({ book }) => goToBook(book),
  });
  const fromIdea = useMutation({
    mutationFn() {
      const body = { title: say("Untitled", "未命名"), language: interfaceLanguage() };
      return reply(api.POST("/books", { body }));
    },
    onSuccess: ({ name }) => goToScreen(name, "autopilot"),
  });
  return (
    <Section title={first ? say("Bring your first book", "放上第一本书") : say("Another book", "再开一本")}>
      <Import label={say("Drop a manuscript here, or click to choose one", "把书稿拖到这里，或点击选择")} />
      <div className="columns">
        <button type="button" className="card choice" onClick={() => setNaming(true)}>
          <strong>{say("Start an empty book", "新建一本空书")}</strong>
          <span className="muted small">{say("A title is enough.", "起个书名就能开始。")}</span>
        </button>
        <button type="button" className="card choice" disabled={fromIdea.isPending} onClick={() => fromIdea.mutate()}>
          <strong>{say("Start from an idea", "从一个想法开始")}</strong>
          <span className="muted small">
            {say("Autopilot interviews you, plans and writes.", "自动写作先和你聊，再规划、动笔。")}
          </span>
        </button>
        <button type="button" className="card choice" disabled={sample.isPending} onClick={() => sample.mutate()}>
          <strong>{say("Open the sample", "打开示例书")}</strong>
          <span className="muted small">
            {say("A short model-written mystery, with slips to find.", "模型写的玄幻短篇，埋了些前后矛盾。")}
          </span>
        </button>
      </div>
      {naming && <NewBook onClose={() => setNaming(false)} />}
    </Section>
  );
}

function NewBook({ onClose }: { onClose: () => void }) {
  const { values, bind } = useFields({ title: "", genre: "", language: interfaceLanguage() });
  const create = useMutation({
    meta: SHOWN_IN_PLACE,
    mutationFn: () => reply(api.POST("/books", { body: values })),
    onSuccess: ({ name }) => goToBook(name),
  });
  return (
    <Dialog title={say("A new book", "新书")} onClose={onClose}>
      <Form onSubmit={create.mutate}>
        <TextField label={say("Title", "书名")} required {...bind("title")} />
        <div className="columns">
          <GenreField {...bind("genre")} />
          <SelectField
            label={say("Written in", "写作语言")}
            options={{ zh: "中文", en: "English" }}
            {...bind("language")}
          />
        </div>
        <Failure error={create.error} />
        <Submit busy={create.isPending} label={say("Create", "创建")} />
      </Form>
    </Dialog>
  );
}
