import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { api, reply } from "@/api/client";
import { ApiError } from "@/api/errors";
import type { Schemas } from "@/api/types";
import { say } from "@/app/language";
import { useAsking } from "@/paste/useAsking";
import { Button } from "@/ui/Button";
import { Loaded } from "@/ui/feedback";
import { Tabs } from "@/ui/Tabs";
import { AuditLog } from "./AuditLog";
import { Composer, setDraft } from "./Composer";
import { Reply } from "./Reply";
import { Specialists } from "./Specialists";
import "./assistant.css";

type Message = Partial<Schemas["ChatTurn"]["message"]> & { text: string };

interface Props {
  book?: string;
  /** Where the author is at the moment of sending. */
  scene?: () => Omit<Message, "text">;
  close?: ReactNode;
}

const PAGE = 20;

/** A failure that has a trace stands in the conversation, and is not shown twice. */
async function post(body: Message, signal: AbortSignal) {
  try {
    await api.POST("/chat", { body, signal });
  } catch (error) {
    if (!(error instanceof ApiError && error.fields.trace_id)) throw error;
  }
}

export function Conversation({ book, scene, close }: Props) {
  const [tab, setTab] = useState<"chat" | "specialists" | "log">("chat");
  const [trace, setTrace] = useState<string>();
  const asking = useAsking(post);
  const send = (text: string) => asking.ask({ text, book, ...scene?.() }, { onError: () => setDraft(text, true) });
  const show = (name: typeof tab, traceId?: string) => {
    setTab(name);
    setTrace(traceId);
  };
  const tabs = { chat: say("Conversation", "对话"), specialists: say("Specialists", "专家"), log: say("Log", "记录") };
  return (
    <div className="chat">
      <div className="row">
        <Tabs of={tabs} value={tab} onChange={show} className="grow" />
        {close}
      </div>
      {tab === "specialists" && <Specialists book={book} onCall={() => show("chat")} />}
      {tab === "log" && <AuditLog trace={trace} />}
      {tab === "chat" && (
        <>
          <Turns book={book} busy={asking.busy} send={send} resume={asking.ask} showLog={(id) => show("log", id)} />
          {asking.progress}
          <Composer busy={asking.busy} send={send} />
        </>
      )}
    </div>
  );
}

interface TurnsProps {
  book?: string;
  busy: boolean;
  send: (text: string) => void;
  resume: (message: Message) => void;
  showLog: (traceId: string) => void;
}

function Turns({ book, busy, send, resume, showLog }: TurnsProps) {
  const [limit, setLimit] = useState(PAGE);
  const query = useQuery({
    queryKey: ["chat", limit],
    queryFn: () => reply(api.GET("/chat", { params: { query: { limit } } })),
    placeholderData: keepPreviousData,
  });
  const withdraw = useMutation({
    mutationFn: (trace_id: string) => api.DELETE("/chat/messages/{trace_id}", { params: { path: { trace_id } } }),
  });
  const list = useRef<HTMLDivElement>(null);
  const last = query.data?.turns.at(-1);
  const latest = last && `${last.trace_id} ${last.reply?.kind}`;
  useEffect(() => {
    const turn = latest && list.current?.querySelector<HTMLElement>(".chat-turn:last-of-type");
    if (turn) list.current?.scrollTo({ top: turn.offsetTop });
  }, [latest]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div ref={list} className="chat-scroll" role="log" aria-label={say("Messages", "消息")} tabIndex={0}>
      <Loaded query={query}>
        {({ turns, more }) => (
          <>
            {more && limit < 1000 && (
              <Button small look="quiet" onClick={() => setLimit(limit + PAGE)}>
                {say("Earlier messages", "更早的消息")}
              </Button>
            )}
            {turns.length === 0 && <Opening />}
            {turns.map((turn) => (
              <article key={turn.trace_id} className="chat-turn">
                <p className="chat-said">{turn.message.text}</p>
                {turn.reply && (
                  <Reply of={turn.reply} book={book} live={turn === last && !busy} send={send} showLog={showLog} />
                )}
                {!turn.reply && !busy && (
                  <div className="row muted">
                    <span className="grow">{say("Not answered yet.", "还没有回复。")}</span>
                    <Button small onClick={() => resume(turn.message)}>
                      {say("Go on", "继续")}
                    </Button>
                    <Button small look="quiet" onClick={() => withdraw.mutate(turn.trace_id)}>
                      {say("Withdraw", "撤回")}
                    </Button>
                  </div>
                )}
              </article>
            ))}
          </>
        )}
      </Loaded>
    </div>
  );
}

function Opening() {
  const examples = [
    say("Which foreshadows are still open?", "还有哪些伏笔没回收？"),
    say("What is weak in this chapter?", "这一章有什么毛病？"),
    say("Meeting tomorrow at 3pm", "明天下午三点开项目会"),
  ];
  return (
    <div className="stack chat-opening">
      <p className="muted">
        {say(
          "Ask about your story, have something changed, or plan your days. Nothing is written until you confirm it.",
          "问书里的事，改设定和正文，或者安排日程。任何改动都要你确认后才写入。",
        )}
      </p>
      <div className="chat-options">
        {examples.map((example) => (
          <Button key={example} small onClick={() => setDraft(example)}>
            {example}
          </Button>
        ))}
      </div>
    </div>
  );
}
