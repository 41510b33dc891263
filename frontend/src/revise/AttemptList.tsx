import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { toast } from "sonner";
import { api, inChapter, reply } from "@/api/client";
import { formatLength, say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { reportAffected } from "@/notes/affected";
import { saveFirst } from "@/sync/chapters";
import { gathered } from "@/text/differences";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Pieces } from "@/ui/Diff";
import { Warnings } from "@/ui/feedback";
import { CheckField } from "@/ui/fields";
import { MOD } from "@/ui/useShortcuts";
import { useDrafts } from "@/writing/drafts";
import { type Attempt, dropAttempts } from "./attempts";

/** The latest attempt first. Compared, they stand side by side with the passage as it is. */
export function AttemptList({ attempts }: { attempts: Attempt[] }) {
  const { chapter } = useOpenChapter();
  const [marked, setMarked] = useState(true);
  const [comparing, setComparing] = useState(false);
  const cards = attempts.map((attempt, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: attempts are only ever added at the end
    <Card key={index} attempt={attempt} number={index + 1} marked={marked} />
  ));
  const marks = <CheckField label={say("Mark changes", "标出改动")} value={marked} onChange={setMarked} />;
  return (
    <>
      <div className="row small">
        <div className="grow">{marks}</div>
        <Button small look="quiet" onClick={() => setComparing(true)}>
          {say("Compare", "并排比较")}
        </Button>
        <Button small look="quiet" onClick={() => dropAttempts(chapter.id)}>
          {say("Discard", "都不要")}
        </Button>
      </div>
      {cards.toReversed()}
      {comparing && (
        <Dialog wide title={say("Compare the attempts", "比较各稿")} onClose={() => setComparing(false)}>
          {marks}
          <div className="comparison">
            <section className="card stack tight">
              <h3>{say("As it is", "原文")}</h3>
              <p className="diff">{attempts[0]?.before}</p>
            </section>
            {cards}
          </div>
        </Dialog>
      )}
    </>
  );
}

function Card({ attempt, number, marked }: { attempt: Attempt; number: number; marked: boolean }) {
  const { book, chapter } = useOpenChapter();
  const accept = useAccept();
  const drafting = useDrafts((drafts) => Boolean(drafts[chapter.id]?.stop));
  const title = say(`Attempt ${number}`, `第 ${number} 稿`);
  return (
    <section className="card stack tight attempt" aria-label={title}>
      <div className="row">
        <h3 className="grow">
          {title} · {attempt.length_before} → {formatLength(attempt.length_after, book.language)}
        </h3>
        <Button small look="primary" disabled={accept.isPending || drafting} onClick={() => accept.mutate(attempt)}>
          {say("Accept", "采纳")}
        </Button>
      </div>
      {marked ? <Pieces of={gathered(attempt.diff)} /> : <p className="diff">{attempt.after}</p>}
      <Warnings of={attempt.warnings} />
    </section>
  );
}

/** The server makes the change; it enters the page as a draft does, as one step of the editor's undo. */
function useAccept() {
  const { book, chapter, editor, sync } = useOpenChapter();
  return useMutation({
    async mutationFn({ edit }: Attempt) {
      await saveFirst();
      sync.beginDraft();
      const options = { ...inChapter(book.name, chapter.id), body: edit };
      const { affected } = await reply(api.POST("/books/{book}/chapters/{n}/passage", options)).finally(() =>
        sync.endDraft(),
      );
      dropAttempts(chapter.id);
      toast(say(`Rewritten. ${MOD}+Z takes it back.`, `已改写，按 ${MOD}+Z 可撤销。`), { id: "note" });
      reportAffected(book.name, affected);
      requestAnimationFrame(() => editor.isDestroyed || editor.view.focus());
    },
  });
}
