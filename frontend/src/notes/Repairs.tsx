import { useState } from "react";
import { api, inBook, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { useChange } from "@/api/useChange";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { useAsking } from "@/paste/useAsking";
import { Button } from "@/ui/Button";
import { Diff } from "@/ui/Diff";
import { Warnings } from "@/ui/feedback";

/** The model's smallest rewrite of each affected paragraph, to accept one by one. */
export function Repairs() {
  const { name, settings } = useBook();
  const propose = useAsking((_: undefined, signal) =>
    reply(api.POST("/books/{book}/repairs", { ...inBook(name), body: {}, signal })),
  );
  if (settings.mode === "coach") return null;
  return (
    <>
      <div>
        <Button look="primary" disabled={propose.busy} onClick={() => propose.ask(undefined)}>
          {say("Ask the model for repairs", "请模型给出最小改法")}
        </Button>
      </div>
      {propose.progress}
      <Warnings of={propose.data?.warnings} />
      {propose.data?.repairs.map((repair) => (
        <Repair key={repair.paragraph_id} repair={repair} />
      ))}
    </>
  );
}

function Repair({ repair }: { repair: Schemas["Repair"] }) {
  const { name } = useBook();
  const [skipped, setSkipped] = useState(false);
  const { chapter_id, paragraph_id, before, after, note_ids, label } = repair;
  const accept = useChange(
    () =>
      api.POST("/books/{book}/repairs/accept", {
        ...inBook(name),
        body: { chapter_id, paragraph_id, before, after, note_ids },
      }),
    say("Rewritten.", "已改写。"),
  );
  if (skipped || accept.isSuccess) return null;
  return (
    <div className="card stack tight">
      <div className="row">
        <span className="grow muted small">{label}</span>
        <Button small look="quiet" onClick={() => setSkipped(true)}>
          {say("Skip", "跳过")}
        </Button>
        <Button small disabled={accept.isPending} onClick={() => accept.mutate()}>
          {say("Accept", "采纳")}
        </Button>
      </div>
      <Diff before={before} after={after} />
    </div>
  );
}
