import { Schema } from "@tiptap/pm/model";
import { EditorState, TextSelection } from "@tiptap/pm/state";
import { expect, test } from "vitest";
import { addressOf, selectedPieces } from "./selection";

const schema = new Schema({
  nodes: { doc: { content: "paragraph+" }, paragraph: { content: "text*", attrs: { id: { default: "" } } }, text: {} },
});

function selected(from: number, to: number) {
  const lines = ["\u3000𠮷叔来了。", "", "雨停了。"].map((text, index) =>
    schema.node("paragraph", { id: `p${index}` }, text ? schema.text(text) : []),
  );
  const doc = schema.node("doc", null, lines);
  const address = addressOf(
    selectedPieces(EditorState.create({ doc, selection: TextSelection.create(doc, from, to) })),
  );
  return address && Object.values(address.selection).flatMap(Object.values);
}

test("offsets are code points in the trimmed paragraph", () => {
  expect(selected(4, 14)).toEqual(["p0", 1, "p2", 2]);
});

test("blank lines at the edge of a selection are left out", () => {
  expect(selected(1, 12)).toEqual(["p0", 0, "p0", 5]);
});

test("a caret means its paragraph", () => {
  expect(selected(13, 13)).toEqual(["p2", 0, "p2", 4]);
  expect(selected(10, 10)).toBeNull();
});
