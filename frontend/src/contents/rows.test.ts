import { expect, test } from "vitest";
import type { Heading } from "@/api/types";
import { chaptersMatching, stepMove, treeRows } from "./rows";

const chapters = [null, "v", "v", "w"].map(
  (volume_id, index) =>
    ({ id: "abcd"[index], volume_id, number: index + 1, label: `第${index + 2}章`, title: "" }) as Heading,
);
const volumes = ["v", "w"].map((id) => ({ id, label: id, title: "" }));

test("a folded volume hides its chapters, and the open chapter shows its scenes", () => {
  const rows = treeRows(
    { chapters, volumes },
    { folded: ["v"], open: "d", scenes: [{ id: "p", title: "渡口", length: 0 }] },
  );
  expect(rows.map(({ kind }) => kind)).toEqual(["chapter", "volume", "volume", "chapter", "scene", "new scene"]);
  expect(rows[1]).toMatchObject({ size: 2, folded: true });
});

test("a number means the printed one first, at any width", () => {
  expect(chaptersMatching(chapters, "３").map(({ id }) => id)).toEqual(["b", "c"]);
});

test("a step passes a neighbour, or crosses into its volume", () => {
  expect(stepMove(chapters, "b", 1)).toEqual({ after: "c" });
  expect(stepMove(chapters, "c", -1)).toEqual({ before: "b" });
  expect(stepMove(chapters, "c", 1)).toEqual({ before: "d" });
  expect(stepMove(chapters, "d", -1)).toEqual({ after: "c" });
  expect(stepMove(chapters, "a", -1)).toBeNull();
});
