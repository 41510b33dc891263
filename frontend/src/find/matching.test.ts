import { expect, test } from "vitest";
import { insteadOf, patternOf } from "./matching";

test.each([
  ["Rain, rain and grain.", "rain", "snow", "", "Snow, snow and gsnow."],
  ["Rain, rain and grain.", "rain", "snow", "case", "Rain, snow and gsnow."],
  ["Rain, rain and grain.", "rain", "snow", "words", "Snow, snow and grain."],
  ["他用AI写，不用AIR。", "AI", "笔", "words", "他用笔写，不用AIR。"],
  ["a.b axb (c)", "a.b", "\\1$&", "", "\\1$& axb (c)"],
  ["𠮷田来了", "𠮷", "吉", "words", "吉田来了"],
])("%s: %s becomes %s (%s), as on the server", (text, find, replacement, options, expected) => {
  const sought = { find, replacement, match_case: options === "case", whole_words: options === "words" };
  expect(text.replace(patternOf(sought), (found) => insteadOf(found, sought))).toBe(expected);
});
