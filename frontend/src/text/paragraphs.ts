/** The server's rules for paragraphs and length (`inkledger.text`), repeated so that the page follows each keystroke. */
import type { Paragraph } from "@/api/types";
import type { Language } from "@/app/language";

export type ParagraphKind = "prose" | "scene" | "author-note";

const SCENE = /^##\s+\S/;
const AUTHOR_NOTE =
  /^[【[（(]?\s*(?:作者有[话話]要?[说說]|作者的[话話]|author[’']?s\s+notes?|a\/n)\s*(?:[】\]）)：:]|$)/i;
const WORD = /[\p{L}\p{N}_]+(?:['’.,-][\p{L}\p{N}_]+)*/gu;

export function paragraphKinds(texts: readonly string[]): ParagraphKind[] {
  let noteEnds = 0;
  return texts.map((raw, index) => {
    const text = raw.trim();
    if (SCENE.test(text)) {
      noteEnds = 0;
      return "scene";
    }
    const marker = AUTHOR_NOTE.exec(text);
    if (marker) {
      const alone = /^[：: ]*$/.test(text.slice(marker[0].length));
      noteEnds = index ? Infinity : alone ? 2 : 1;
    }
    return index < noteEnds ? "author-note" : "prose";
  });
}

const UNCOUNTED = /[\s\udc00-\udfff]/g;
const MOST_REMEMBERED = 5000;
const lengths = { zh: new Map<string, number>(), en: new Map<string, number>() };

/** Remembered, so that a keystroke counts only its own paragraph. */
function lengthOf(text: string, language: Language): number {
  const known = lengths[language];
  let length = known.get(text);
  if (length === undefined) {
    length = language === "zh" ? text.replace(UNCOUNTED, "").length : (text.match(WORD)?.length ?? 0);
    if (known.size > MOST_REMEMBERED) known.clear();
    known.set(text, length);
  }
  return length;
}

export function storyLength(texts: readonly string[], language: Language): number {
  const kinds = paragraphKinds(texts);
  return texts.reduce((total, text, index) => total + (kinds[index] === "prose" ? lengthOf(text, language) : 0), 0);
}

export const splitLines = (text: string) =>
  text
    .split(/\r\n?|[\n\u2028\u2029]/)
    .map((line) => line.trim())
    .filter(Boolean);

/** Paragraphs as the server keeps them: no indents and no empty ones. */
export const storable = (paragraphs: readonly Paragraph[]): Paragraph[] =>
  paragraphs.map((paragraph) => ({ ...paragraph, text: paragraph.text.trim() })).filter(({ text }) => text);

/** `crypto.randomUUID` is absent where a studio serves plain HTTP. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return `p${Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
