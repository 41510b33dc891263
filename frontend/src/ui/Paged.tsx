import { type ReactNode, useState } from "react";
import { formatNumber, say } from "@/app/language";
import { Button } from "./Button";

interface PagedProps<Item> {
  items: readonly Item[];
  /** How many rows it starts with. */
  first?: number;
  children: (item: Item) => ReactNode;
}

/** A list of rows of any height, which shows more of itself on request. `children` gives each row's `<li>`. */
export function Paged<Item>({ items, first = 60, children }: PagedProps<Item>) {
  const [shown, setShown] = useState(first);
  const rest = formatNumber(items.length - shown);
  return (
    <>
      <ul className="lines">{items.slice(0, shown).map((item) => children(item))}</ul>
      {items.length > shown && (
        <Button onClick={() => setShown(shown * 3)}>{say(`More (${rest})`, `显示更多（还有 ${rest} 条）`)}</Button>
      )}
    </>
  );
}
