import { diffArrays } from "diff";

export interface Piece {
  op: "keep" | "delete" | "insert";
  text: string;
}

/** A Latin word, or any other single character: Chinese has no spaces to cut at. */
const TOKEN = /[\p{Script=Latin}\d'’]+|./gsu;
const GIVE_UP_MS = 100;
/** What two unrelated sentences share by chance: spaces, a mark, a character or a short word. */
const BY_CHANCE = /^ *(?:.|\p{Script=Latin}{1,3})? *$/u;

export function differences(before: string, after: string): Piece[] {
  const parts = diffArrays(before.match(TOKEN) ?? [], after.match(TOKEN) ?? [], { timeout: GIVE_UP_MS });
  if (!parts)
    return [
      { op: "delete", text: before },
      { op: "insert", text: after },
    ];
  return gathered(
    parts.map(({ value, added, removed }) => ({
      op: added ? "insert" : removed ? "delete" : "keep",
      text: value.join(""),
    })),
  );
}

/** Changes with next to nothing between them become one deletion and one insertion, each of which can be read. */
export function gathered(pieces: readonly Piece[]): Piece[] {
  const result: Piece[] = [];
  let [old, fresh] = ["", ""];
  const close = (kept: string) => {
    result.push({ op: "delete", text: old }, { op: "insert", text: fresh }, { op: "keep", text: kept });
    [old, fresh] = ["", ""];
  };
  for (const [index, { op, text }] of pieces.entries()) {
    const between = index > 0 && index < pieces.length - 1;
    if (op === "keep" && !(between && BY_CHANCE.test(text))) close(text);
    else [old, fresh] = [op === "insert" ? old : old + text, op === "delete" ? fresh : fresh + text];
  }
  close("");
  return result.filter(({ text }) => text);
}
