import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useRef } from "react";
import { toast } from "sonner";
import { api, inChapter, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { count, say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { QuoteLink } from "@/desk/QuoteLink";
import { paint } from "@/editor/painting";
import { Loaded } from "@/ui/feedback";
import { useShortcuts } from "@/ui/useShortcuts";
import { type InHand, useNameInHand } from "./useNameInHand";
import "./cards.css";

const WIDTH = 340;
const MARGIN = 12;

/** A name in the text shows what is known of it by this chapter. */
export function NameCards() {
  const { book, chapter, editor } = useOpenChapter();
  const known = useQuery({
    queryKey: ["entries", book.name, "names", chapter.id, chapter.number],
    queryFn: () => reply(api.GET("/books/{book}/chapters/{n}/names", inChapter(book.name, chapter.id))),
  });
  const { inHand, takeAtCaret } = useNameInHand(editor, known.data?.names ?? []);
  const none = say(
    "The caret is not on a name that the bible has by this chapter.",
    "光标处不是设定里截至本章已有的名字。",
  );
  useShortcuts({ "$mod+KeyI": () => takeAtCaret() ?? toast(known.error?.message ?? none, { id: "no-name" }) });
  return inHand && <Card key={inHand.name} {...inHand} />;
}

function Card({ name, range, held }: InHand) {
  const { book, chapter } = useOpenChapter();
  const element = useRef<HTMLElement>(null);
  const params = { path: { book: book.name, n: chapter.id }, query: { name } };
  const card = useQuery({
    queryKey: ["facts", chapter.id, "card", name],
    queryFn: () => reply(api.GET("/books/{book}/chapters/{n}/card", { params })),
  });
  useEffect(() => paint("name", [range]), [range]);
  useEffect(() => {
    if (held && !card.isPending) element.current?.focus();
  }, [held, card.isPending]);
  if (card.isPending) return null;
  const { top, bottom, left } = range.getBoundingClientRect();
  const drops = innerHeight - bottom > top;
  const style = {
    width: WIDTH,
    left: Math.max(MARGIN, Math.min(left - 16, innerWidth - WIDTH - MARGIN)),
    ...(drops ? { top: bottom + 6 } : { bottom: innerHeight - top + 6 }),
    maxHeight: Math.min(480, (drops ? innerHeight - bottom : top) - 2 * MARGIN),
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <aside ref={element} className="name-card stack tight" aria-label={name} tabIndex={0} style={style}>
      <Loaded query={card}>{(card) => <Particulars card={card} />}</Loaded>
    </aside>
  );
}

function Particulars({ card }: { card: Schemas["NameCard"] }) {
  const { name, aliases, profile, relationships, state, here, last_seen, unread } = card;
  const pairs = Object.entries({
    [say("Voice", "口吻")]: card.voice,
    [say("Motive", "动机")]: card.motive,
    [say("Arc", "阶段")]: card.stage,
    ...card.details,
    ...Object.fromEntries(relationships.map((tie) => [tie.name, tie.stage])),
  }).filter(([, text]) => text);
  const facts = (some: typeof state) => some.map(({ id, text }) => <p key={id}>{text}</p>);
  const earlier = count(unread, "earlier chapter", "章前文");
  return (
    <>
      <header className="row">
        <strong>{name}</strong>
        <span className="grow clip muted small">{aliases.join(say(", ", "、"))}</span>
        <span className="muted small">{say("As of this chapter", "截至本章")}</span>
      </header>
      {profile && <p>{profile}</p>}
      {pairs.length > 0 && (
        <dl>
          {pairs.map(([term, text]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
      {state.length > 0 && <Part title={say("As the chapter opens", "本章开始时")}>{facts(state.toReversed())}</Part>}
      {here.length > 0 && <Part title={say("In this chapter", "本章之中")}>{facts(here)}</Part>}
      {last_seen && (
        <Part title={say("Last seen", "上次出现")}>
          <QuoteLink chapterId={last_seen.chapter_id} quote={last_seen.quote} />
        </Part>
      )}
      {unread > 0 && (
        <p className="muted small">{say(`The ledger has yet to read ${earlier}.`, `还有 ${earlier}没有记入台账。`)}</p>
      )}
    </>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="part">
      <h3>{title}</h3>
      {children}
    </div>
  );
}
