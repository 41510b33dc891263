import { createContext, use } from "react";
import type { Book, Heading } from "@/api/types";
import { say } from "./language";
import { usePreferences } from "./preferences";

export const BookContext = createContext<Book | null>(null);

/** The book that is open, with its table of contents. */
export const useBook = () => use(BookContext) as Book;

/** Where the author left off; the first time, the last chapter that has text. */
export function useLastChapter(): Heading | undefined {
  const { name, chapters } = useBook();
  const last = usePreferences(({ lastChapter }) => lastChapter[name]);
  return chapters.find(({ id }) => id === last) ?? chapters.findLast(({ length }) => length) ?? chapters[0];
}

export const caption = ({ label, title }: Pick<Heading, "label" | "title">) =>
  `${label} ${title}`.trim() || say("Untitled", "无题");
