import { type DragEvent, useState } from "react";
import { useAccess } from "@/access/access";

export type Dragged = "chapter" | "volume";
type Half = "before" | "after";

const typeOf = (kind: Dragged) => `application/x-inkledger-${kind}`;

/** A link brings its address along, which must not land in the text if the drag ends there. */
export const useDrag = (kind: Dragged, id: string) => ({
  draggable: useAccess().writes,
  onDragStart({ dataTransfer }: DragEvent) {
    dataTransfer.clearData();
    dataTransfer.setData(typeOf(kind), id);
    dataTransfer.effectAllowed = "move";
  },
});

function halfOf({ currentTarget, clientY }: DragEvent): Half {
  const { top, height } = currentTarget.getBoundingClientRect();
  return clientY < top + height / 2 ? "before" : "after";
}

/** The props of a row on which these kinds can be dropped. `data-drop` says what hovers, and over which half. */
export function useDrop(takes: Partial<Record<Dragged, (id: string, half: Half) => void>>) {
  const [hover, setHover] = useState<string>();
  const kindOf = ({ dataTransfer }: DragEvent) =>
    (Object.keys(takes) as Dragged[]).find((kind) => dataTransfer.types.includes(typeOf(kind)));
  return {
    "data-drop": hover,
    onDragOver(event: DragEvent) {
      if (!kindOf(event)) return;
      event.preventDefault();
      setHover(`${kindOf(event)} ${halfOf(event)}`);
    },
    onDragLeave: () => setHover(undefined),
    onDrop(event: DragEvent) {
      const kind = kindOf(event);
      event.preventDefault();
      setHover(undefined);
      if (kind) takes[kind]?.(event.dataTransfer.getData(typeOf(kind)), halfOf(event));
    },
  };
}
