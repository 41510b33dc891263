import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { say } from "@/app/language";
import { IconButton } from "./Button";
import { Callout } from "./feedback";
import { keepReachable } from "./reachable";

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal, open for as long as it is rendered. Esc also dismisses an input method, so one press never discards prose. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [typed, setTyped] = useState<"nothing" | "something" | "warned">("nothing");
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input, textarea, select")?.focus();
    keepReachable();
    return keepReachable;
  }, []);
  return (
    <dialog
      ref={dialog}
      className={wide ? "dialog wide" : "dialog"}
      aria-label={title}
      onClose={onClose}
      onInput={({ target }) => (target as Element).matches("form textarea") && setTyped("something")}
      onCancel={(event) => {
        if (typed !== "something" || event.target !== dialog.current) return;
        event.preventDefault();
        setTyped("warned");
      }}
    >
      <div className="stack">
        <div className="row">
          <h2 className="grow">{title}</h2>
          <IconButton icon={X} label={say("Close", "关闭")} onClick={() => dialog.current?.close()} />
        </div>
        {typed === "warned" && (
          <Callout tone="medium">
            {say(
              "What you typed is not saved. Press Esc again to discard it.",
              "填写的内容还没有保存。再按一次 Esc 放弃。",
            )}
          </Callout>
        )}
        {children}
      </div>
    </dialog>
  );
}
