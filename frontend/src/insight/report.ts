import { api, inBook, reply } from "@/api/client";
import { say } from "@/app/language";

export const surveyBook = (book: string) => reply(api.POST("/books/{book}/insight/survey", inBook(book)));

export type Report = Awaited<ReturnType<typeof surveyBook>>;
export type Link = Report["links"][number];
export type Spot = Link["earlier"];
export type Source = Report["tension"][number]["source"] | "ledger";

/** The first and last rank of the chapters that are drawn. */
export type Range = readonly [number, number];

export interface PartProps {
  report: Report;
  range: Range;
  /** The rank of the chapter whose quotes are shown. */
  chosen: number;
  onChoose: (rank: number) => void;
}

export const within = <Line extends { chapter: number }>(lines: Line[], [first, last]: Range) =>
  lines.filter(({ chapter }) => chapter >= first && chapter <= last);

export const sourceLabels = (): Record<Source, string> => ({
  heuristic: say("Heuristic", "启发式估算"),
  model: say("Read by a model", "模型评判"),
  recorded: say("Recorded", "手动记录"),
  ledger: say("From the ledger", "来自台账"),
});

export type Bin<Key extends string> = Record<Key, number> & { name: string; chapter: number };

/** At most `most` points: in a long book, each is the mean of a run of chapters. */
export function binned<Key extends string, Line extends { chapter: number }>(
  lines: Line[],
  values: Record<Key, (line: Line) => number>,
  most: number,
): Bin<Key>[] {
  const size = Math.max(1, Math.ceil(lines.length / most));
  return Array.from({ length: Math.ceil(lines.length / size) }, (_, index) => {
    const run = lines.slice(index * size, (index + 1) * size);
    const [first, last] = [run[0]?.chapter ?? 0, run.at(-1)?.chapter];
    const means = Object.entries<(line: Line) => number>(values).map(([key, value]) => [
      key,
      run.reduce((sum, line) => sum + value(line), 0) / run.length,
    ]);
    return { ...Object.fromEntries(means), chapter: first, name: first === last ? `${first}` : `${first}–${last}` };
  });
}

/** Where a rank stands across a range, from 0 to 100. A chapter takes up the width from its rank to the next. */
export const percent = (rank: number, [first, last]: Range) =>
  Math.min(100, Math.max(0, (100 * (rank - first)) / (last - first + 1)));

/** Round ranks to write along an axis. */
export function ticks([first, last]: Range) {
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((one) => (last - first) / one <= 12) ?? 1000;
  const start = Math.ceil(first / step) * step;
  return Array.from({ length: Math.floor((last - start) / step) + 1 }, (_, index) => start + index * step);
}
