/** Chapter numbers as an author writes them: `3, 7-9`. */

const LONGEST_RUN = 5000;

export function readRanges(text: string): number[] {
  const numbers = [...text.normalize("NFKC").matchAll(/(\d{1,6})(?:\s*[-–—~至到]\s*(\d{1,6}))?/g)].flatMap((found) => {
    const [first = 0, last = first] = found.slice(1).filter(Boolean).map(Number);
    const length = Math.min(LONGEST_RUN, Math.abs(last - first) + 1);
    return Array.from({ length }, (_, step) => Math.min(first, last) + step);
  });
  return [...new Set(numbers)].filter(Boolean).sort((one, other) => one - other);
}

export function writeRanges(numbers: number[]): string {
  const runs: number[][] = [];
  for (const number of numbers.toSorted((one, other) => one - other)) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run[1] = number;
    else runs.push([number]);
  }
  return runs.map((run) => run.join("-")).join(", ");
}
