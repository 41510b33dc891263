import { expect, test } from "vitest";
import { binned, percent, ticks } from "./report";

const chapters = (count: number) => Array.from({ length: count }, (_, index) => ({ chapter: index + 1 }));
const rank = { rank: ({ chapter }: { chapter: number }) => chapter };

test("a short book keeps a point for each chapter, and a long one is averaged without losing its end", () => {
  expect(binned(chapters(2), rank, 60).map(({ name }) => name)).toEqual(["1", "2"]);
  const bins = binned(chapters(1001), rank, 100);
  expect(bins).toHaveLength(91);
  expect(bins.at(-1)).toEqual({ name: "991–1001", chapter: 991, rank: 996 });
  expect(binned([], rank, 60)).toEqual([]);
});

test("an axis has round ranks, and keeps what lies outside it at its edge", () => {
  expect(ticks([1, 3])).toEqual([1, 2, 3]);
  expect(ticks([951, 1000]).slice(0, 2)).toEqual([955, 960]);
  expect([0, 51, 76, 400].map((one) => percent(one, [51, 100]))).toEqual([0, 0, 50, 100]);
});
