import { expect, test } from "vitest";
import { completions, withName } from "./mentions";

const all = [
  { name: "reviser", title: "改稿师" },
  { name: "rescuer", title: "破局师" },
];
const names = (text: string) => completions(text, all).map(({ name }) => name);

test("a name is completed from its start, in either language", () => {
  expect(names("@Re")).toEqual(["reviser", "rescuer"]);
  expect(names("请＠破")).toEqual(["rescuer"]);
  expect(withName("请＠破", "rescuer")).toBe("请@rescuer ");
});

test("an address or a finished name is left alone", () => {
  expect(names("write to ila@re")).toEqual([]);
  expect(names("@reviser tighten")).toEqual([]);
});
