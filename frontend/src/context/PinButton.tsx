import { Pin } from "lucide-react";
import { ForWriters } from "@/access/access";
import { say } from "@/app/language";
import { IconButton } from "@/ui/Button";
import { useChoose } from "./useChoose";

export function PinButton({ documentKey: key, pinned }: { documentKey: string; pinned: boolean }) {
  const choose = useChoose();
  return (
    <ForWriters>
      <IconButton
        small
        icon={Pin}
        label={say("Pin to the context", "固定到上下文")}
        aria-pressed={pinned}
        onClick={() => choose({ key, choice: pinned ? "auto" : "pin" })}
      />
    </ForWriters>
  );
}
