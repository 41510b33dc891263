import { MessagesSquare, X } from "lucide-react";
import { useState } from "react";
import { say } from "@/app/language";
import { Button, IconButton } from "@/ui/Button";
import { Conversation } from "./Conversation";

/** The conversation on a screen that has no side panel. Not a modal: the paste panel must stay within reach. */
export function AssistantDrawer({ book }: { book?: string }) {
  const [open, setOpen] = useState(false);
  const name = say("Assistant", "助手");
  const close = <IconButton icon={X} label={say("Close", "关闭")} onClick={() => setOpen(false)} />;
  return (
    <>
      <Button look="quiet" icon={MessagesSquare} aria-expanded={open} onClick={() => setOpen(!open)}>
        {name}
      </Button>
      {open && (
        <aside className="chat-drawer" aria-label={name} onKeyDown={({ key }) => key === "Escape" && setOpen(false)}>
          <Conversation book={book} close={close} />
        </aside>
      )}
    </>
  );
}
