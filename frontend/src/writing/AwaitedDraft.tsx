import { useQuery } from "@tanstack/react-query";
import { say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { withdraw } from "@/paste/useAsking";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/feedback";
import { stillAwaited } from "./awaited";
import { writeDraft } from "./drafts";

/** Shown while no draft runs. It waits for a click, since the writer may be a paid model by now. */
export function AwaitedDraft() {
  const open = useOpenChapter();
  const { id } = open.chapter;
  const { data } = useQuery({ queryKey: ["paste", "awaited", id], queryFn: () => stillAwaited(id), gcTime: 0 });
  if (!data) return null;
  return (
    <Callout tone="medium">
      <div className="row">
        <p className="grow">
          {say(
            "The page was closed while a draft waited for its pasted reply. Continue, and the reply is written here.",
            "上次起草还在等粘贴的回复，页面就关了。点“继续”，回复就会写进本章。",
          )}
        </p>
        <Button small look="quiet" onClick={() => withdraw(data.requestId)}>
          {say("Discard", "放弃")}
        </Button>
        <Button small look="primary" onClick={() => writeDraft(open, data.body)}>
          {say("Continue", "继续")}
        </Button>
      </div>
    </Callout>
  );
}
