import { create } from "zustand";
import { caption, useBook } from "@/app/book";
import { languageTag } from "@/app/language";
import { goToChapter } from "@/app/routes";
import { Marked } from "@/ui/Marked";
import { showPanel } from "./layout";

/** A quote to select as soon as its chapter is on the desk. */
export const useSoughtQuote = create<{ sought: { chapterId: string; quote: string } | null }>(() => ({ sought: null }));

interface QuoteLinkProps {
  chapterId: string;
  quote: string;
  /** A piece of the quote to tint. */
  mark?: string;
  /** Open the margin too: the quote has a note. */
  showsNotes?: boolean;
}

/** A piece of the manuscript, one click from its place. */
export function QuoteLink({ chapterId, quote, mark = "", showsNotes }: QuoteLinkProps) {
  const book = useBook();
  const heading = book.chapters.find(({ id }) => id === chapterId);
  const open = () => {
    useSoughtQuote.setState({ sought: { chapterId, quote } });
    if (showsNotes) showPanel("notes");
    goToChapter(book.name, chapterId);
  };
  return (
    <button type="button" className="quote" onClick={open}>
      <span className="source">{heading && (heading.label || caption(heading))}</span>{" "}
      <span className="serif" lang={languageTag(book.language)}>
        <Marked text={quote} mark={mark} />
      </span>
    </button>
  );
}
