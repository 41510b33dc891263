import { useState } from "react";
import { toast } from "sonner";
import { ForWriters } from "@/access/access";
import { api, inChapter, reply } from "@/api/client";
import { say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { applyRewrite, type Place } from "@/editor/commands";
import { useAsking } from "@/paste/useAsking";
import { Button } from "@/ui/Button";
import { Diff } from "@/ui/Diff";

/** The model's rewrites of the flagged sentences, to take one by one. */
export function Fixes() {
  const { book, chapter } = useOpenChapter();
  const { ask, busy, data, progress } = useAsking((_: undefined, signal) =>
    reply(api.POST("/books/{book}/chapters/{n}/prose/fixes", { ...inChapter(book.name, chapter.id), signal })),
  );
  if (book.settings.mode === "coach") return null;
  const score = Math.round(data?.score_after ?? 0);
  return (
    <div className="stack tight">
      <Button disabled={busy} onClick={() => ask(undefined)}>
        {say("Ask the model for rewrites", "请模型给出改法")}
      </Button>
      {progress}
      {data && (
        <p className="muted small">
          {data.accepted.length
            ? say(`With all of these the score is ${score}.`, `全部采纳后为 ${score} 分。`)
            : say(
                "No rewrite passed on measuring again. Ask again, or mend them yourself.",
                "没有改法通过复测。可以再试一次，或自己动手。",
              )}
        </p>
      )}
      {data?.accepted.map((fix) => (
        <div key={`${fix.paragraph} ${fix.start}`} className="card stack tight">
          <Rewrite place={fix} rewrite={fix.rewrite} />
        </div>
      ))}
      {data && data.refused.length > 0 && (
        <details className="small">
          <summary>{say(`Refused (${data.refused.length})`, `已舍弃（${data.refused.length}）`)}</summary>
          {data.refused.map((fix) => (
            <div key={`${fix.paragraph} ${fix.start}`}>
              <Diff before={fix.quote} after={fix.rewrite} />
              <p className="muted">{fix.refusal}</p>
            </div>
          ))}
        </details>
      )}
    </div>
  );
}

export function Rewrite({ place, rewrite }: { place: Place; rewrite: string }) {
  const { editor } = useOpenChapter();
  const [applied, setApplied] = useState(false);
  const apply = () => {
    if (applyRewrite(editor, place, rewrite)) setApplied(true);
    else toast(say("That sentence has changed since.", "这句话已经改过了。"));
  };
  return (
    <>
      <Diff before={place.quote} after={rewrite} />
      <ForWriters>
        <div>
          <Button small disabled={applied || !editor.isEditable} onClick={apply}>
            {applied ? say("Applied", "已采纳") : say("Apply", "采纳")}
          </Button>
        </div>
      </ForWriters>
    </>
  );
}
