import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { say } from "@/app/language";
import { IconButton } from "./Button";
import { keepReachable } from "./reachable";

interface DialogProps {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal, open for as long as it is rendered. */
export function Dialog({ title, wide, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("input, textarea, select")?.focus();
    keepReachable();
    return keepReachable;
  }, []);
  return (
    <dialog ref={dialog} className={wide ? "dialog wide" : "dialog"} aria-label={title} onClose={onClose}>
      <div className="stack">
        <div className="row">
          <h2 className="grow">{title}</h2>
          <IconButton icon={X} label={say("Close", "关闭")} onClick={() => dialog.current?.close()} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
