/** The server counts code points and the editor counts UTF-16 units. This is the one place that converts. */
export const utf16Offset = (text: string, codePoints: number) => [...text].slice(0, codePoints).join("").length;

export const codePoints = (text: string) => [...text].length;

/** The UTF-16 offset of the occurrence of `quote` nearest to the code point `start`, or -1. */
export function findQuote(text: string, quote: string, start: number): number {
  const first = quote ? text.indexOf(quote) : -1;
  if (first < 0 || first === text.lastIndexOf(quote)) return first;
  const expected = utf16Offset(text, start);
  const before = text.lastIndexOf(quote, expected);
  const after = text.indexOf(quote, expected);
  if (before < 0 || after < 0) return Math.max(before, after);
  return expected - before <= after - expected ? before : after;
}

/** The whole sentence or sentences that a quote stands in. */
export function sentenceAround(text: string, quote: string, start: number): string {
  const from = findQuote(text, quote, start);
  if (from < 0) return quote;
  return [...new Intl.Segmenter("zh", { granularity: "sentence" }).segment(text)]
    .filter(({ index, segment }) => index < from + quote.length && index + segment.length > from)
    .map(({ segment }) => segment)
    .join("")
    .trim();
}
