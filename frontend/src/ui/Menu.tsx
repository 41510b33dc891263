import type { LucideIcon } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useId, useRef } from "react";
import { Button } from "./Button";
import { runShortcut } from "./useShortcuts";

interface MenuProps {
  label: string;
  icon?: LucideIcon;
  /** What the button shows in place of an icon. */
  face?: ReactNode;
  /** The edge of the button that the card lines up with. */
  side?: "left" | "right";
  children: ReactNode;
}

const ROOM_BELOW = 260;

/** A button with a card that drops from it. Using anything in the card closes it. */
export function Menu({ label, icon, face, side = "right", children }: MenuProps) {
  const id = useId();
  const card = useRef<HTMLDivElement>(null);
  const place = ({ currentTarget }: MouseEvent) => {
    const { top, bottom, left, right } = currentTarget.getBoundingClientRect();
    const drops = innerHeight - bottom > ROOM_BELOW;
    const block = drops ? `${bottom + 6}px auto` : `auto ${innerHeight - top + 6}px`;
    card.current?.style.setProperty("inset-block", block);
    card.current?.style.setProperty(
      "inset-inline",
      side === "left" ? `${left}px auto` : `auto ${innerWidth - right}px`,
    );
  };
  const close = ({ target }: MouseEvent) => (target as Element).closest("button, a") && card.current?.hidePopover();
  const step = (by: 1 | -1) => () => {
    if (!card.current?.matches(":popover-open")) return false;
    const items = [...card.current.querySelectorAll<HTMLElement>("a, button:enabled")];
    const here = items.indexOf(document.activeElement as HTMLElement);
    return items.at((here < 0 && by < 0 ? -1 : here + by) % items.length)?.focus();
  };
  const onKeyDown = ({ nativeEvent }: KeyboardEvent) =>
    runShortcut({ ArrowDown: step(1), ArrowUp: step(-1) }, nativeEvent);
  return (
    <>
      <Button
        look="quiet"
        icon={icon}
        title={label}
        aria-label={icon && label}
        popoverTarget={id}
        onClick={place}
        onKeyDown={onKeyDown}
      >
        {face}
      </Button>
      <div ref={card} id={id} popover="auto" className="menu" onClickCapture={close} onKeyDownCapture={onKeyDown}>
        {children}
      </div>
    </>
  );
}
