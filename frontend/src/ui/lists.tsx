/** Lists and tables of short texts, edited as lines. */

import { useState } from "react";
import { say } from "@/app/language";
import { splitLines } from "@/text/paragraphs";
import { TextArea } from "./fields";

interface ListProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** Shows what was typed for as long as it still means `value`, so that a new line or a comma is not swallowed. */
function useTyped<Value>(
  { value, onChange }: ListProps<Value>,
  write: (value: Value) => string,
  read: (text: string) => Value,
) {
  const [typed, setTyped] = useState(write(value));
  return {
    value: write(read(typed)) === write(value) ? typed : write(value),
    onChange: (text: string) => {
      setTyped(text);
      onChange(read(text));
    },
  };
}

export function LinesField(props: ListProps<string[]>) {
  return <TextArea {...props} {...useTyped(props, (lines) => lines.join("\n"), splitLines)} />;
}

export function NamesField(props: ListProps<string[]>) {
  const read = (text: string) => splitLines(text.replace(/[,，、;；]/g, "\n"));
  return <TextArea {...props} {...useTyped(props, (names) => names.join(say(", ", "、")), read)} />;
}

/** One `name: value` a line. */
export function PairsField(props: ListProps<Record<string, string>>) {
  const write = (pairs: Record<string, string>) =>
    Object.entries(pairs)
      .map(([name, value]) => `${name}: ${value.replaceAll("\n", " ")}`)
      .join("\n");
  const pair = (line: string) => (/^([^:：]*?)\s*[:：]\s*(.*)$/.exec(line) ?? [line, line, ""]).slice(1);
  return <TextArea {...props} {...useTyped(props, write, (text) => Object.fromEntries(splitLines(text).map(pair)))} />;
}
