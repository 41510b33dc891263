import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { shelfQuery } from "@/api/queries";
import type { Schemas } from "@/api/types";
import { say } from "@/app/language";
import { bookPath, goToChapter } from "@/app/routes";
import { useSoughtQuote } from "@/desk/QuoteLink";
import { Button } from "@/ui/Button";
import { Badge } from "@/ui/feedback";
import { Card } from "./Card";
import { useActorName } from "./roles";

interface Props {
  of: Schemas["ChatReply"];
  /** The book that is open. There is one conversation for all of them. */
  book?: string;
  /** Only the latest reply's choices can still be picked. */
  live: boolean;
  send: (text: string) => void;
  showLog: (traceId: string) => void;
}

export function Reply({ of: reply, book, live, send, showLog }: Props) {
  const nameOf = useActorName();
  const elsewhere = reply.book !== book && reply.book;
  const shelf = useQuery({ ...shelfQuery, enabled: Boolean(elsewhere) }).data?.books;
  const title = elsewhere && (shelf?.find(({ name }) => name === elsewhere)?.title ?? elsewhere);
  return (
    <>
      <div className="row muted small">
        <span className="grow clip">
          {nameOf(reply.agent_name ?? "assistant")} {title && <Badge tone="low">{title}</Badge>}
        </span>
        <button type="button" className="chat-trace" onClick={() => showLog(reply.trace_id)}>
          {say("Trace", "查看过程")}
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
