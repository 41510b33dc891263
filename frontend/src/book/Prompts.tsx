import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, inBook, reply } from "@/api/client";
import { SHOWN_IN_PLACE } from "@/api/queries";
import type { Schemas } from "@/api/types";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit } from "@/ui/Form";
import { Badge, Failure, Loaded } from "@/ui/feedback";
import { TextArea, TextField } from "@/ui/fields";
import { Paged } from "@/ui/Paged";
import "./book.css";

type Prompt = Schemas["PromptView"];

/** The book's own come first, then the writer's, then other instructions before mere headings. */
const weight = ({ name, own, built_in }: Prompt) =>
  own ? 0 : name === "draft.role" ? 1 : built_in.length > 60 ? 2 : 3;

export function Prompts() {
  const { name } = useBook();
  const [sought, setSought] = useState("");
  const [editing, setEditing] = useState<Prompt | null>(null);
  const query = useQuery({
    queryKey: ["book", name, "prompts"],
    queryFn: () => reply(api.GET("/books/{book}/prompts", inBook(name))),
  });
  const matches = (one: Prompt) =>
    `${one.name} ${one.own ?? one.built_in}`.toLowerCase().includes(sought.toLowerCase());
  return (
    <div className="stack">
      <TextField
        type="search"
        label={say("Find a prompt", "查找提示词")}
        hint={say(
          "Everything a model is told can be reworded for this book. draft.role is the writer's standing instruction.",
          "对模型说的每句话都可以为本书改写。draft.role 是给写作模型的总要求。",
        )}
        value={sought}
        onChange={setSought}
      />
      <Loaded query={query}>
        {({ prompts }) => (
          <Paged items={prompts.filter(matches).sort((one, other) => weight(one) - weight(other))}>
            {(prompt) => (
              <li key={prompt.name}>
                <button type="button" className="prompt-line row" onClick={() => setEditing(prompt)}>
                  <code className="clip">{prompt.name}</code>
                  <span className="grow clip muted small">{prompt.own ?? prompt.built_in}</span>
                  {prompt.own && <Badge tone="good">{say("Changed", "已改写")}</Badge>}
                </button>
              </li>
            )}
          </Paged>
        )}
      </Loaded>
      {editing && <PromptDialog prompt={editing} onClose={() => setEditing(null)} />}
    </div>
  );
}

function PromptDialog({ prompt, onClose }: { prompt: Prompt; onClose: () => void }) {
  const params = { path: { book: useBook().name, name: prompt.name } };
  const [text, setText] = useState(prompt.own ?? prompt.built_in);
  const save = useMutation({
    meta: SHOWN_IN_PLACE,
    mutationFn: (text: string) => reply(api.PUT("/books/{book}/prompts/{name}", { params, body: { text } })),
    onSuccess: onClose,
  });
  return (
    <Dialog wide title={prompt.name} onClose={onClose}>
      <Form onSubmit={() => save.mutate(text)}>
        <TextArea
          label={say("Prompt", "提示词")}
          hint={say(
            "Keep each {word} in braces: it is filled in when sent.",
            "花括号里的 {词} 要保留，发送时会填入内容。",
          )}
          value={text}
          onChange={setText}
        />
        <Failure error={save.error} />
        <Submit busy={save.isPending} label={say("Save", "保存")}>
          {prompt.own && <Button onClick={() => save.mutate("")}>{say("Use the built-in one", "恢复内置的")}</Button>}
        </Submit>
      </Form>
    </Dialog>
  );
}
