import { useMutation, useQuery } from "@tanstack/react-query";
import { Check, Plus } from "lucide-react";
import { useState } from "react";
import { ForWriters } from "@/access/access";
import { api, inBook, reply } from "@/api/client";
import type { Answer, Schemas } from "@/api/types";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { QuoteLink } from "@/desk/QuoteLink";
import { Button, IconButton } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit, useFields } from "@/ui/Form";
import { Loaded } from "@/ui/feedback";
import { SelectField, TextArea, TextField } from "@/ui/fields";
import { Paged } from "@/ui/Paged";
import { Section } from "@/ui/Section";

type Ledger = Answer<"/books/{book}/working-ledger">;
type Beliefs = NonNullable<Ledger["beliefs"]>;
const MOST_CORE = 2;

function useSteer(onSuccess?: () => void) {
  const { name } = useBook();
  return useMutation({
    mutationFn: (body: Schemas["WorkingChanges"]) =>
      reply(api.PATCH("/books/{book}/working-ledger", { ...inBook(name), body })),
    onSuccess,
  });
}

export function WorkingLedger() {
  const { name } = useBook();
  const query = useQuery({
    queryKey: ["autopilot", name, "working"],
    queryFn: () => reply(api.GET("/books/{book}/working-ledger", inBook(name))),
  });
  return (
    <Loaded query={query}>
      {({ beliefs, verified }) => beliefs && <Parts beliefs={beliefs} verified={verified} />}
    </Loaded>
  );
}

function Parts({ beliefs, verified }: { beliefs: Beliefs; verified: Ledger["verified"] }) {
  const [editing, setEditing] = useState<"aims" | "core" | "open">();
  const close = () => setEditing(undefined);
  const steer = useSteer();
  return (
    <div className="stack loose">
      <p className="muted small">
        {say(
          "What the writer believes, as opposed to what has happened. It reads this before each chapter, and you can steer it.",
          "这里记的是写手心里的打算，不是故事里发生的事。它每写一章之前都会先看一遍，你可以随时修改。",
        )}
      </p>
      <dl className="topics">
        <div>
          <dt>{say("Goal", "目标")}</dt>
          <dd>{beliefs.goal}</dd>
        </div>
        <div>
          <dt>{say("Core", "核心")}</dt>
          {beliefs.core.map((line) => (
            <dd key={line}>{line}</dd>
          ))}
          {!beliefs.core.length && <dd>–</dd>}
        </div>
        <div>
          <dt>{say("Next", "下一步")}</dt>
          <dd>{beliefs.next}</dd>
        </div>
      </dl>
      <ForWriters>
        <div className="row">
          <Button onClick={() => setEditing("aims")}>{say("Change goal or next…", "改目标或下一步…")}</Button>
          <Button onClick={() => setEditing("core")}>{say("Bring into Core…", "加入核心…")}</Button>
          <Button icon={Plus} onClick={() => setEditing("open")}>
            {say("Open question…", "未决问题…")}
          </Button>
        </div>
      </ForWriters>
      {beliefs.open.length > 0 && (
        <Section title={say("Open", "未决")}>
          <Paged items={beliefs.open}>
            {({ question, settled_by }) => (
              <li key={question} className="row">
                <p className="grow">
                  {question} <span className="muted">→ {settled_by}</span>
                </p>
                <ForWriters>
                  <IconButton
                    icon={Check}
                    label={say("It is settled", "已了结")}
                    onClick={() => steer.mutate({ settles: question })}
                  />
                </ForWriters>
              </li>
            )}
          </Paged>
        </Section>
      )}
      {verified.length > 0 && (
        <Section title={say("Verified", "已证实")}>
          <Paged items={verified.toReversed()}>
            {({ number, text, chapter_id, quote, holds }) => (
              <li key={number} className="stack tight">
                <p className={holds ? undefined : "muted"}>
                  {number}. {holds ? "✓" : "✗"} {text}
                </p>
                {holds && chapter_id && quote && <QuoteLink chapterId={chapter_id} quote={quote} />}
              </li>
            )}
          </Paged>
        </Section>
      )}
      {beliefs.swaps.length > 0 && (
        <Section title={say("Swaps in Core", "核心的更替")}>
          <Paged items={beliefs.swaps}>
            {({ entered, left, to }) => (
              <li key={entered + left}>
                {entered}{" "}
                <span className="muted">
                  ← {left} ({to === "open" ? say("to Open", "移入未决") : say("to Verified", "移入已证实")})
                </span>
              </li>
            )}
          </Paged>
        </Section>
      )}
      {editing === "aims" && <Aims beliefs={beliefs} onClose={close} />}
      {editing === "core" && <Core core={beliefs.core} onClose={close} />}
      {editing === "open" && <Question onClose={close} />}
    </div>
  );
}

function Aims({ beliefs: { goal, next }, onClose }: { beliefs: Beliefs; onClose: () => void }) {
  const { values, bind } = useFields({ goal, next });
  const steer = useSteer(onClose);
  return (
    <Dialog title={say("Goal and next", "目标与下一步")} onClose={onClose}>
      <Form onSubmit={() => steer.mutate(values)}>
        <TextArea
          label={say("Goal: one sentence that can be tested", "目标：一句可以检验的话")}
          required
          {...bind("goal")}
        />
        <TextArea label={say("Next: one action", "下一步：一件事")} required {...bind("next")} />
        <Submit busy={steer.isPending} label={say("Save", "保存")} />
      </Form>
    </Dialog>
  );
}

function Core({ core, onClose }: { core: string[]; onClose: () => void }) {
  const isFull = core.length >= MOST_CORE;
  const { values, bind } = useFields({
    enters: "",
    leaves: (isFull && core[0]) || "",
    to: "open" as "open" | "verified",
    settled_by: "",
  });
  const steer = useSteer(onClose);
  return (
    <Dialog title={say("Bring into Core", "加入核心")} onClose={onClose}>
      <Form onSubmit={() => steer.mutate({ core: values })}>
        <TextField
          label={say("What every chapter must keep in view", "每一章都得记着的事")}
          required
          {...bind("enters")}
        />
        {isFull && (
          <>
            <SelectField
              label={say("Core holds two. This one leaves", "核心最多两条，换出这一条")}
              options={Object.fromEntries(core.map((line) => [line, line]))}
              {...bind("leaves")}
            />
            <SelectField
              label={say("It moves to", "把它移入")}
              options={{ open: say("Open", "未决"), verified: say("Verified", "已证实") }}
              {...bind("to")}
            />
            {values.to === "open" && (
              <TextField label={say("What would settle it", "怎样才算了结")} required {...bind("settled_by")} />
            )}
          </>
        )}
        <Submit busy={steer.isPending} label={say("Save", "保存")} />
      </Form>
    </Dialog>
  );
}

function Question({ onClose }: { onClose: () => void }) {
  const { values, bind } = useFields({ question: "", settled_by: "" });
  const steer = useSteer(onClose);
  return (
    <Dialog title={say("An open question", "未决问题")} onClose={onClose}>
      <Form onSubmit={() => steer.mutate({ opens: values })}>
        <TextField label={say("The question", "问题")} required {...bind("question")} />
        <TextField label={say("What would settle it", "怎样才算了结")} required {...bind("settled_by")} />
        <Submit busy={steer.isPending} label={say("Save", "保存")} />
      </Form>
    </Dialog>
  );
}
