import { Link } from "wouter";
import type { Schemas } from "@/api/types";
import { say } from "@/app/language";
import { bookPath, goToChapter } from "@/app/routes";
import { useSoughtQuote } from "@/desk/QuoteLink";
import { Button } from "@/ui/Button";
import { Card } from "./Card";
import { useActorName } from "./roles";

interface Props {
  of: Schemas["ChatReply"];
  /** Only the latest reply's choices can still be picked. */
  live: boolean;
  send: (text: string) => void;
  showLog: (traceId: string) => void;
}

export function Reply({ of: reply, live, send, showLog }: Props) {
  const nameOf = useActorName();
  return (
    <>
      <div className="row muted small">
        <span className="grow">{nameOf(reply.agent_name ?? "assistant")}</span>
        <button type="button" className="chat-trace" onClick={() => showLog(reply.trace_id)}>
          {say("Trace", "经过")}
        </button>
      </div>
      <p className="chat-text" data-kind={reply.kind}>
        {reply.text}
      </p>
      {reply.sources.map((source, turn) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a reply never changes, and may cite a sentence twice
        <Source key={turn} {...source} />
      ))}
      {reply.choices.length > 0 && (
        <div className="chat-options">
          {reply.choices.map((choice, turn) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a choice is picked by its number
            <Button key={turn} small disabled={!live} onClick={() => send(String(turn + 1))}>
              {turn + 1}. {choice}
            </Button>
          ))}
        </div>
      )}
      {reply.proposal && <Card of={reply.proposal} book={reply.book} />}
      {live && reply.next_steps.length > 0 && (
        <div className="chat-options">
          <span className="muted small">{say("Next", "接下来")}</span>
          {reply.next_steps.map((step) => (
            <Button key={step} small onClick={() => send(step)}>
              {step}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

/** It may be in another book than the open one. */
function Source({ label, book, chapter_id: chapterId, quote, screen }: Schemas["SourceLink"]) {
  if (!book || !chapterId) {
    return (
      <Link className="link small" href={book ? bookPath(book, screen) : `/${screen}`}>
        {label}
      </Link>
    );
  }
  const open = () => {
    if (quote) useSoughtQuote.setState({ sought: { chapterId, quote } });
    goToChapter(book, chapterId);
  };
  return (
    <button type="button" className="quote" onClick={open}>
      <span className="source">{label}</span> <span className="serif">{quote}</span>
    </button>
  );
}
