import { expect, test } from "vitest";
import { differences } from "./differences";

const MARKS = { keep: ["", ""], delete: ["[", "]"], insert: ["{", "}"] };

test.each([
  ["The air was thick.", "She shut the window.", "[The air was thick]{She shut the window}."],
  ["Inspector Tennock left.", "Inspector Tennick left.", "Inspector [Tennock]{Tennick} left."],
  ["左手提着左边的米", "右手提着右边的米", "[左]{右}手提着[左]{右}边的米"],
  ["他深吸了口气。", "他放下了刀。", "他[深吸了口气]{放下了刀}。"],
  ["甲\n乙", "丙\n丁", "[甲]{丙}\n[乙]{丁}"],
  ["", "新的", "{新的}"],
])("%j to %j", (before, after, marked) => {
  expect(
    differences(before, after)
      .map(({ op, text }) => MARKS[op].join(text))
      .join(""),
  ).toBe(marked);
});
