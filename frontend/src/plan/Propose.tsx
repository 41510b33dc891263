import { Lightbulb } from "lucide-react";
import { useState } from "react";
import { ForWriters } from "@/access/access";
import { api, inBook, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { inDialog, useChange } from "@/api/useChange";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { kindLabels } from "@/bible/kinds";
import { useAsking } from "@/paste/useAsking";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit, useFields } from "@/ui/Form";
import { Failure, Warnings } from "@/ui/feedback";
import { CheckField, NumberField, TextArea } from "@/ui/fields";
import { Fields, joined, partsOf } from "./proposed";
import type { Proposal } from "./queries";
import "./plan.css";

interface Asked {
  what: Schemas["Wanted"]["what"];
  /** The entry to develop, or the volume to outline. */
  target?: string;
  /** The one chapter to outline. */
  only?: number;
  label?: string;
}

/** A button that asks the model for proposals. Closing the dialog keeps them, since they were paid for. */
export function Propose(asked: Asked) {
  const [open, setOpen] = useState(false);
  const proposing = useProposing(asked);
  return (
    <ForWriters>
      <Button icon={Lightbulb} look={proposing.ask.data ? "primary" : "plain"} onClick={() => setOpen(true)}>
        {proposing.ask.data ? say("See the proposals", "查看建议") : (asked.label ?? say("Propose", "请模型提议"))}
        {proposing.ask.busy && <span className="busy-dot" />}
      </Button>
      {open && <ProposeDialog {...proposing} onClose={() => setOpen(false)} />}
    </ForWriters>
  );
}

export function useProposing(asked: Asked) {
  const { name } = useBook();
  const { what, target, only } = asked;
  const fields = useFields({ guidance: "", first: only ?? null, count: only ? 1 : what === "chapters" ? 5 : 3 });
  const ask = useAsking((_: undefined, signal) => {
    const body = { what, target, ...fields.values };
    return reply(api.POST("/books/{book}/plan/proposals", { ...inBook(name), body, signal }));
  });
  return { asked, fields, ask };
}

export function ProposeDialog({ asked, fields, ask, onClose }: ReturnType<typeof useProposing> & { onClose(): void }) {
  const { values, bind, change } = fields;
  const isRun = asked.what === "chapters" && !asked.only;
  const isSeveral = isRun || (asked.what in kindLabels() && !asked.target);
  const finish = () => {
    ask.reset();
    onClose();
  };
  return (
    <Dialog title={asked.label ?? say("Proposals", "模型的建议")} wide={Boolean(ask.data)} onClose={onClose}>
      {ask.data ? (
        <Choose proposal={ask.data} onAgain={ask.reset} onDone={finish} />
      ) : (
        <Form onSubmit={() => ask.ask(undefined)}>
          <TextArea
            label={say("What you have in mind", "你的想法")}
            hint={say(
              "It may be left empty. The model reads the bible and the story so far; nothing changes until you accept.",
              "可以不填。模型会参考设定和前情；你采纳之前，书不会有任何改动。",
            )}
            {...bind("guidance")}
          />
          <div className="columns">
            {isRun && (
              <NumberField
                label={say("From chapter", "从第几章起")}
                placeholder={say("The first without a plan", "第一个没有章纲的")}
                min={1}
                {...bind("first")}
              />
            )}
            {isSeveral && (
              <NumberField
                label={say("How many", isRun ? "排几章" : "要几条")}
                required
                min={1}
                max={isRun ? 50 : 10}
                value={values.count || null}
                onChange={(count) => change({ count: count ?? 0 })}
              />
            )}
          </div>
          {ask.progress}
          <Submit busy={ask.busy} label={say("Ask the model", "问模型")} />
        </Form>
      )}
    </Dialog>
  );
}

function Choose({ proposal, onAgain, onDone }: { proposal: Proposal; onAgain: () => void; onDone: () => void }) {
  const { name } = useBook();
  const parts = partsOf(proposal);
  const [left, setLeft] = useState<string[]>([]);
  const kept = parts.filter(({ title }) => !left.includes(title));
  const accept = useChange(
    () => api.POST("/books/{book}/plan", { ...inBook(name), body: joined(kept) }),
    say("Accepted.", "已采纳。"),
    inDialog(onDone),
  );
  return (
    <Form onSubmit={kept.length ? accept.mutate : onDone}>
      <Warnings of={proposal.warnings} />
      {parts.map(({ title, fields }) => (
        <div key={title} className="card proposed stack tight">
          <CheckField
            label={title}
            value={!left.includes(title)}
            onChange={(on) => setLeft(on ? left.filter((one) => one !== title) : [...left, title])}
          />
          <Fields of={fields} />
        </div>
      ))}
      <Failure error={accept.error} />
      <div className="dialog-foot">
        <Submit
          busy={accept.isPending}
          label={kept.length ? say(`Accept ${kept.length}`, `采纳 ${kept.length} 条`) : say("Discard", "都不要")}
        >
          <span className="grow muted small">
            {say("What you accept replaces the same field, and can be undone.", "采纳的内容会替换同名字段，可以撤销。")}
          </span>
          <Button onClick={onAgain}>{say("Ask again", "重新问")}</Button>
        </Submit>
      </div>
    </Form>
  );
}
