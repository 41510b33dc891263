import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEventHandler, type ReactNode, useEffect, useRef } from "react";

interface VirtualListProps<Item> {
  items: readonly Item[];
  rowHeight: number;
  className: string;
  /** The index of a row to keep in view. */
  current?: number;
  /** That row is brought into view only when this changes, and not when rows come and go above it. */
  follows?: unknown;
  onKeyDown?: KeyboardEventHandler;
  children: (item: Item, index: number) => ReactNode;
}

/** A long list of rows of one height, of which only the visible ones are in the DOM. */
export function VirtualList<Item>(props: VirtualListProps<Item>) {
  const { items, rowHeight, className, current = -1, follows = current, onKeyDown, children } = props;
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 12,
    scrollPaddingStart: rowHeight * 2,
    scrollPaddingEnd: rowHeight * 4,
  });
  const followed = useRef<unknown>(undefined);
  useEffect(() => {
    if (current < 0 || followed.current === follows) return;
    followed.current = follows;
    const { startIndex = 0, endIndex = 0 } = list.range ?? {};
    list.scrollToIndex(current, { align: current < startIndex - 1 || current > endIndex + 1 ? "center" : "auto" });
  }, [list, current, follows]);
  return (
    <div ref={scroller} className={className} style={{ overflowY: "auto" }}>
      <ul onKeyDown={onKeyDown} style={{ height: list.getTotalSize(), position: "relative" }}>
        {list.getVirtualItems().map(({ index, start }) => (
          <li key={index} style={{ position: "absolute", inset: `${start}px 0 auto`, height: rowHeight }}>
            {children(items[index] as Item, index)}
          </li>
        ))}
      </ul>
    </div>
  );
}
