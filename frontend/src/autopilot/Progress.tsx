import { Check, Circle, Pause, Play } from "lucide-react";
import { useState } from "react";
import { ForWriters } from "@/access/access";
import { api } from "@/api/client";
import { useBook } from "@/app/book";
import { count, formatDuration, formatMoney, say } from "@/app/language";
import { goToScreen } from "@/app/routes";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit } from "@/ui/Form";
import { Badge, Callout } from "@/ui/feedback";
import { NumberField, TextField } from "@/ui/fields";
import { phaseLabels, stateLabels } from "./labels";
import { hasEnded, type Run, useControl } from "./useRun";

export function Progress({ run, onAnother }: { run: Run; onAnother: () => void }) {
  const [state, tone] = stateLabels()[run.state];
  const { name } = useBook();
  return (
    <section className="stack" aria-label={say("Progress", "进度")}>
      <Phases run={run} />
      <div className="row">
        <Badge tone={tone}>
          {run.state === "running" && <span className="busy-dot" />}
          {state}
        </Badge>
        <Figures run={run} />
        {run.state === "done" && (
          <Button onClick={() => goToScreen(name, "about/files")}>{say("Export…", "导出…")}</Button>
        )}
        <ForWriters>
          {hasEnded(run) ? (
            <Button onClick={onAnother}>{say("Write more…", "接着写…")}</Button>
          ) : (
            <Controls run={run} />
          )}
        </ForWriters>
      </div>
      {run.message && !run.gate && run.state !== "paste" && (
        <Callout tone={tone === "high" ? "high" : "medium"}>{run.message}</Callout>
      )}
      {run.state === "running" && run.checklist.length > 0 && (
        <ul className="checklist small muted" aria-label={say("Before this phase ends", "本阶段的验收清单")}>
          <li>{say("This phase ends when:", "本阶段要做到：")}</li>
          {run.checklist.map(({ item, holds }) => (
            <li key={item} className="row">
              {holds ? <Check aria-label={say("Done", "已满足")} /> : <Circle aria-label={say("Not yet", "未满足")} />}
              {item}
            </li>
          ))}
        </ul>
      )}
      {!hasEnded(run) && !run.gate && run.chapters.length > 0 && (
        <ForWriters>
          <Steer run={run} />
        </ForWriters>
      )}
    </section>
  );
}

function Phases({ run }: { run: Run }) {
  const phases = Object.entries(phaseLabels());
  const now = run.phase === "done" ? phases.length : phases.findIndex(([phase]) => phase === run.phase);
  return (
    <ol className="phases">
      {phases.map(([phase, label], turn) => (
        <li key={phase} data-passed={turn < now} aria-current={turn === now ? "step" : undefined}>
          {label}
        </li>
      ))}
    </ol>
  );
}

function Figures({ run }: { run: Run }) {
  const { spent, remaining, order } = run;
  const done = run.chapters.filter(({ stage }) => stage === "locked" || stage === "yours").length;
  const budget = order.budget ? ` / ${formatMoney(order.budget, spent.currency)}` : "";
  const time = formatDuration(remaining.seconds);
  const figures = [
    say(`${done} of ${count(order.chapters ?? 0, "chapter", "")}`, `${done} / ${order.chapters} 章`),
    spent.cost || budget ? formatMoney(spent.cost, spent.currency) + budget : count(spent.tokens, "token", "token"),
    count(spent.calls, "call", "次调用"),
    remaining.chapters > 0 && say(`about ${time} left`, `还需约 ${time}`),
  ];
  return <span className="grow muted">{run.phase !== "start" && figures.filter(Boolean).join(" · ")}</span>;
}

function Controls({ run }: { run: Run }) {
  const [asking, setAsking] = useState<"resume" | "cancel">();
  const [budget, setBudget] = useState(run.order.budget);
  const close = { onSuccess: () => setAsking(undefined) };
  const pause = useControl((book) => api.POST("/books/{book}/autopilot/pause", book));
  const resume = useControl((book) => api.POST("/books/{book}/autopilot/resume", { ...book, body: { budget } }));
  const cancel = useControl((book) => api.DELETE("/books/{book}/autopilot", book));
  return (
    <>
      {(run.state === "running" || run.state === "paste") && (
        <Button icon={Pause} onClick={() => pause.mutate()}>
          {say("Pause", "暂停")}
        </Button>
      )}
      {(run.state === "paused" || run.state === "stopped") && !run.gate && (
        <Button
          look="primary"
          icon={Play}
          onClick={() => (run.message && budget ? setAsking("resume") : resume.mutate())}
        >
          {say("Resume", "继续")}
        </Button>
      )}
      <Button look="quiet" onClick={() => setAsking("cancel")}>
        {say("Cancel the run…", "取消本次写作…")}
      </Button>
      {asking === "resume" && (
        <Dialog title={say("Resume", "继续")} onClose={close.onSuccess}>
          <Form onSubmit={() => resume.mutate(undefined, close)}>
            <NumberField
              label={say("Budget for the whole run", "本次的总预算")}
              required
              min={0.01}
              step="any"
              value={budget}
              onChange={setBudget}
            />
            <Submit busy={resume.isPending} label={say("Resume", "继续")} />
          </Form>
        </Dialog>
      )}
      {asking === "cancel" && (
        <Dialog title={say("Cancel this run?", "取消这次自动写作？")} onClose={close.onSuccess}>
          <Form onSubmit={() => cancel.mutate(undefined, close)}>
            <p>
              {say(
                "It cannot be resumed. What it has written and planned stays in the book.",
                "取消后不能再继续。已经写好的正文和章纲都留在书里。",
              )}
            </p>
            <Submit busy={cancel.isPending} label={say("Cancel the run", "确定取消")} />
          </Form>
        </Dialog>
      )}
    </>
  );
}

function Steer({ run }: { run: Run }) {
  const [text, setText] = useState("");
  const steer = useControl((book) => api.POST("/books/{book}/autopilot/steer", { ...book, body: { text } }));
  return (
    <Form onSubmit={() => steer.mutate(undefined, { onSuccess: () => setText("") })}>
      <div className="row inline-form">
        <TextField
          label={say("Steer what is not yet written", "给后面的章节一句指示")}
          required
          maxLength={600}
          value={text}
          onChange={setText}
        />
        <Button type="submit" disabled={steer.isPending}>
          {say("Steer", "发送")}
        </Button>
      </div>
      {run.steering.length > 0 && <p className="muted small">{run.steering.map((line) => `“${line}”`).join(" ")}</p>}
    </Form>
  );
}
