import { expect, test } from "vitest";
import { readRanges, writeRanges } from "./ranges";

test("ranges are read in either width and order, and written short", () => {
  expect(readRanges("９－７，3、3 0")).toEqual([3, 7, 8, 9]);
  expect(writeRanges([9, 3, 7, 8, 12])).toBe("3, 7-9, 12");
});
