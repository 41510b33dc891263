/** Finding literal words, by the rules of the server's `text.replacing`. */
import type { Node } from "@tiptap/pm/model";
import { placeParagraphs } from "@/editor/document";

export interface Sought {
  find: string;
  replacement: string;
  match_case: boolean;
  whole_words: boolean;
}

export interface Match {
  from: number;
  to: number;
  text: string;
}

/** Chinese has no word edges, so a whole word may stand right beside a Chinese character. */
const LETTER = "(?!\\p{Script=Han})[\\p{L}\\p{N}_]";

export function patternOf({ find, match_case, whole_words }: Sought): RegExp {
  const opens = whole_words && new RegExp(`^${LETTER}`, "u").test(find) ? `(?<!${LETTER})` : "";
  const closes = whole_words && new RegExp(`${LETTER}$`, "u").test(find) ? `(?!${LETTER})` : "";
  return new RegExp(opens + find.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&") + closes, match_case ? "gu" : "giu");
}

/** A word typed in lower case keeps the capital of a sentence's start. */
export function insteadOf(found: string, { find, replacement, match_case }: Sought): string {
  const typed = find + replacement;
  const capital = !match_case && typed === typed.toLowerCase() && /^\p{Lu}/u.test(found);
  return capital ? replacement.replace(/^./u, (first) => first.toUpperCase()) : replacement;
}

export function matchesIn(doc: Node, sought: Sought): Match[] {
  if (!sought.find) return [];
  const pattern = patternOf(sought);
  return placeParagraphs(doc).flatMap(({ pos, text }) =>
    [...text.matchAll(pattern)].map(({ index, 0: text }) => ({
      from: pos + 1 + index,
      to: pos + 1 + index + text.length,
      text,
    })),
  );
}
