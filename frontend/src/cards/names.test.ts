import { expect, test } from "vitest";
import { nameAt } from "./names";

test("the longest name at a place wins, and a Latin one is a whole word", () => {
  expect(nameAt("他到了青云山下。", 4, ["青云", "青云山"])).toEqual({ name: "青云山", start: 3, end: 6 });
  expect(nameAt("他到了青云山下。", 1, ["青云"])).toBeUndefined();
  expect(nameAt("Annual rain", 1, ["Ann"])).toBeUndefined();
  expect(nameAt("The captain left.", 6, ["the captain"])?.name).toBe("the captain");
});
