import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api } from "@/api/client";
import { chapterQuery } from "@/api/queries";
import { useBook } from "@/app/book";
import { formatLength, formatMoney, languageTag, say } from "@/app/language";
import { goToChapter } from "@/app/routes";
import { Price } from "@/ledger/CatchUp";
import { Button } from "@/ui/Button";
import { Form, Submit } from "@/ui/Form";
import { Badge, Loaded } from "@/ui/feedback";
import { TextArea } from "@/ui/fields";
import { type Run, useAnswer, useControl } from "./useRun";

type Waiting = NonNullable<Run["gate"]>;

const titles = (): Record<Waiting["kind"], string> => ({
  estimate: say("Before anything is spent", "开始之前"),
  questions: say("A few questions", "几个问题"),
  sketch: say("Is this the story?", "是这个故事吗？"),
  anchor: say("Is this the voice?", "是这个文风吗？"),
  help: say("It needs you", "需要你来定"),
  sign_off: say("Ready for you to sign off", "请签收"),
});

export function Gate({ run, gate, onChange }: { run: Run; gate: Waiting; onChange: () => void }) {
  const title = titles()[gate.kind];
  return (
    <section className="card stack gate" aria-label={title}>
      <h2>{title}</h2>
      {gate.kind === "estimate" && <Estimate run={run} onChange={onChange} />}
      {gate.kind === "questions" && <Questions run={run} gate={gate} />}
      {gate.kind === "sketch" && (
        <Verdict run={run} approve={say("Approve the sketch", "就这样写")}>
          <Sketch run={run} />
        </Verdict>
      )}
      {gate.kind === "anchor" && (
        <Verdict run={run} approve={say("Approve the voice", "就用这个文风")}>
          <p>
            {say(
              "Every later chapter is held to this one. Read it, and edit it if you like.",
              "后面每一章都以这一章为基准。请读一遍，也可以直接动手改。",
            )}
          </p>
          {gate.chapter_id && <Opening chapterId={gate.chapter_id} />}
        </Verdict>
      )}
      {gate.kind === "help" && <Help run={run} gate={gate} />}
      {gate.kind === "sign_off" && <SignOff run={run} />}
    </section>
  );
}

function Estimate({ run, onChange }: { run: Run; onChange: () => void }) {
  const { language } = useBook();
  const answer = useAnswer(run);
  const unattended = useControl((book) =>
    api.POST("/books/{book}/autopilot/resume", { ...book, body: { unattended: true } }),
  );
  const { order, first, remaining } = run;
  const [last, length] = [first + remaining.chapters - 1, formatLength(order.length ?? 0, language)];
  const budget = order.budget && formatMoney(order.budget, remaining.currency);
  return (
    <Form onSubmit={() => answer.mutate({})}>
      <p>
        {say(`Chapters ${first} to ${last}, ${length} each. `, `第 ${first} 至 ${last} 章，每章 ${length}。`)}
        {order.ending && say(`The story ends in chapter ${order.ending}. `, `全书在第 ${order.ending} 章完结。`)}
        {say("Retries cost extra. ", "重写另计。")}
        {budget && say(`It pauses before spending more than ${budget}.`, `花费将超过 ${budget} 时会暂停。`)}
      </p>
      <Price {...remaining} input_tokens={remaining.tokens} output_tokens={0} />
      <Submit busy={answer.isPending} label={say("Start", "开始")}>
        <Button look="quiet" onClick={onChange}>
          {say("Change…", "修改…")}
        </Button>
        <Button onClick={() => unattended.mutate()}>{say("Start, and don't ask me", "开始，中途不用问我")}</Button>
      </Submit>
    </Form>
  );
}

function Questions({ run, gate }: { run: Run; gate: Waiting }) {
  const answer = useAnswer(run);
  const [answers, setAnswers] = useState(gate.questions.map(() => ""));
  return (
    <Form onSubmit={() => answer.mutate({ answers })}>
      {gate.questions.map(({ question, suggestions }, turn) => {
        const set = (text: string) => setAnswers((old) => old.with(turn, text));
        return (
          <div key={question} className="stack tight question">
            <TextArea label={question} rows={2} value={answers[turn] ?? ""} onChange={set} />
            <div className="row suggestions">
              {suggestions.map((text) => (
                <Button key={text} small aria-pressed={answers[turn] === text} onClick={() => set(text)}>
                  {text}
                </Button>
              ))}
            </div>
          </div>
        );
      })}
      <Submit busy={answer.isPending} label={say("Answer", "回答")}>
        <Button onClick={() => answer.mutate({})}>{say("Decide the rest for me", "剩下的你来定")}</Button>
      </Submit>
    </Form>
  );
}

export function Sketch({ run }: { run: Run }) {
  const lang = languageTag(useBook().language);
  return (
    <div className="stack">
      <p className="serif sketch" lang={lang}>
        {run.sketch}
      </p>
      <dl className="topics">
        {run.topics.map(({ name, text, assumed }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <span lang={lang}>{text}</span> {assumed && <Badge>{say("assumed", "代拟")}</Badge>}
            </dd>
          </div>
        ))}
        {run.outline.map(({ first, last, title, course }) => (
          <div key={first}>
            <dt>{`${first === last ? first : `${first}–${last}`} ${title}`}</dt>
            <dd lang={lang}>{course}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Opening({ chapterId }: { chapterId: string }) {
  const { name, language } = useBook();
  return (
    <Loaded query={useQuery(chapterQuery(name, chapterId))}>
      {({ paragraphs }) => (
        <p className="serif sketch opening" lang={languageTag(language)}>
          {paragraphs.map(({ text }) => text).join("\n")}
        </p>
      )}
    </Loaded>
  );
}

/** Approval, or a sentence that sends it back. */
function Verdict({
  run,
  approve,
  more,
  children,
}: {
  run: Run;
  approve: string;
  more?: ReactNode;
  children: ReactNode;
}) {
  const { name } = useBook();
  const answer = useAnswer(run);
  const [text, setText] = useState("");
  const chapterId = run.gate?.chapter_id;
  return (
    <Form onSubmit={() => answer.mutate({ text })}>
      {children}
      <TextArea label={say("Or say what to change", "或者说说要改什么")} rows={2} value={text} onChange={setText} />
      <Submit busy={answer.isPending} label={text.trim() ? say("Try again with this", "按这个重来") : approve}>
        {chapterId && (
          <Button onClick={() => goToChapter(name, chapterId)}>{say("Read the chapter", "读这一章")}</Button>
        )}
        {more}
      </Submit>
    </Form>
  );
}

function Help({ run, gate }: { run: Run; gate: Waiting }) {
  const again = useControl((book) => api.POST("/books/{book}/autopilot/resume", { ...book, body: {} }));
  const [first, ...rest] = gate.reasons;
  return (
    <Verdict
      run={run}
      approve={gate.chapter_id ? say("Take it as it stands", "就用现在这一稿") : say("Resume", "继续")}
      more={gate.chapter_id && <Button onClick={() => again.mutate()}>{say("Try again", "再试一轮")}</Button>}
    >
      <p>{first}</p>
      <ul className="lines small">
        {rest.map((reason) => (
          <li key={reason}>{reason}</li>
        ))}
      </ul>
    </Verdict>
  );
}

function SignOff({ run }: { run: Run }) {
  const answer = useAnswer(run);
  return (
    <Form onSubmit={() => answer.mutate({})}>
      <p>
        {say(
          "Every chapter is audited and locked. The report below lists what is still worth a look. Signing off accepts the text, and keeps its style and lessons for your next book.",
          "各章都已审过、定稿，下面的报告列出了还值得一看的地方。签收即接受这些文字，并把文风和教训留给下一本书。",
        )}
      </p>
      <Submit busy={answer.isPending} label={say("Sign off", "签收")} />
    </Form>
  );
}
