const splitsWord = (text: string, at: number) => /^(?:(?![\u2e80-\uffff])\p{L}){2}$/u.test(text.slice(at - 1, at + 1));

/** The longest name that stands at or beside `offset`. As on the server, Latin names match whole words only. */
export function nameAt(text: string, offset: number, names: readonly string[]) {
  let best: { name: string; start: number; end: number } | undefined;
  for (const name of names) {
    for (const spelling of new Set([name, name.charAt(0).toUpperCase() + name.slice(1)])) {
      const start = text.lastIndexOf(spelling, offset);
      const end = start + spelling.length;
      if (start < 0 || end < offset || splitsWord(text, start) || splitsWord(text, end)) continue;
      if (name.length > (best?.name.length ?? 0)) best = { name, start, end };
    }
  }
  return best;
}
