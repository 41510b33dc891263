import { useMutation, useQuery } from "@tanstack/react-query";
import { Check, ChevronDown } from "lucide-react";
import type { MouseEvent } from "react";
import { toast } from "sonner";
import { ApiError } from "@/api/errors";
import { notesQuery, SHOWN_IN_PLACE } from "@/api/queries";
import type { Chapter } from "@/api/types";
import { say } from "@/app/language";
import { showPanel } from "@/desk/layout";
import { useOpenChapter } from "@/desk/OpenChapter";
import { selectQuote } from "@/editor/commands";
import { severityLabels } from "@/notes/labels";
import { saveFirst } from "@/sync/chapters";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Badge, Loaded } from "@/ui/feedback";
import { Menu } from "@/ui/Menu";
import { useChangeChapter } from "./useChangeChapter";

type Status = Chapter["status"];

export const statusLabels = (): Record<Status, string> => ({
  outline: say("Planned", "仅有章纲"),
  draft: say("Draft", "草稿"),
  revising: say("Revising", "修改中"),
  final: say("Final", "定稿"),
  published: say("Published", "已发布"),
});

const isHeldBack = (error: Error | null) => error instanceof ApiError && error.code === "blocking_notes";

export function StatusMenu() {
  const { chapter } = useOpenChapter();
  const { mutateAsync: send } = useChangeChapter(chapter.id, SHOWN_IN_PLACE);
  const change = useMutation({
    meta: SHOWN_IN_PLACE,
    mutationFn: (body: { status: Status; force?: boolean }) => saveFirst().then(() => send(body)),
    onError: (error) => isHeldBack(error) || toast.error(error.message),
  });
  const labels = statusLabels();
  const face = (
    <>
      {labels[chapter.status]}
      <ChevronDown aria-hidden />
    </>
  );
  const wanted = change.variables?.status;
  return (
    <>
      <Menu label={say("This chapter's status", "本章状态")} face={face}>
        {(Object.keys(labels) as Status[]).map((status) => (
          <Button key={status} look="quiet" onClick={() => change.mutate({ status })}>
            <span className="grow">{labels[status]}</span>
            {status === chapter.status && <Check aria-hidden />}
          </Button>
        ))}
        <p className="hint muted small">
          {say(
            "A published chapter is locked, and its notes leave the debt.",
            "已发布的章节会锁定，它的批注也不再计入欠账。",
          )}
        </p>
      </Menu>
      {wanted && isHeldBack(change.error) && (
        <HeldBack
          status={wanted}
          onForce={() => change.mutate({ status: wanted, force: true })}
          onClose={change.reset}
        />
      )}
    </>
  );
}

function HeldBack({ status, onForce, onClose }: { status: Status; onForce: () => void; onClose: () => void }) {
  const { book, chapter, editor } = useOpenChapter();
  const notes = useQuery(notesQuery(book.name, chapter.id));
  const label = statusLabels()[status];
  const look = ({ currentTarget }: MouseEvent) => {
    const first = notes.data?.find(({ blocking }) => blocking);
    currentTarget.closest("dialog")?.close(); // at once: until then nothing behind it can take the focus
    showPanel("notes");
    if (first) requestAnimationFrame(() => selectQuote(editor, first));
  };
  return (
    <Dialog title={say("Notes hold this chapter back", "还有须先处理的批注")} onClose={onClose}>
      <Loaded query={notes}>
        {(notes) => (
          <ul className="lines">
            {notes
              .filter(({ blocking }) => blocking)
              .map(({ id, severity, message, quote }) => (
                <li key={id} className="stack tight">
                  <p>
                    <Badge tone={severity}>{severityLabels()[severity]}</Badge> {message}
                  </p>
                  <p className="quote serif">{quote}</p>
                </li>
              ))}
          </ul>
        )}
      </Loaded>
      <div className="row end">
        <Button onClick={onForce}>{say(`Make it ${label.toLowerCase()} anyway`, `仍然设为“${label}”`)}</Button>
        <Button look="primary" onClick={look}>
          {say("Go to the first", "去处理")}
        </Button>
      </div>
    </Dialog>
  );
}
