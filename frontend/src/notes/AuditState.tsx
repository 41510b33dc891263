import { useMutation } from "@tanstack/react-query";
import { Check, CircleAlert, CircleDashed } from "lucide-react";
import { ForWriters } from "@/access/access";
import { api, inChapter, reply } from "@/api/client";
import type { Chapter, Note } from "@/api/types";
import { say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { saveFirst } from "@/sync/chapters";
import { Button } from "@/ui/Button";
import { Menu } from "@/ui/Menu";
import { auditLabels, dimensionLabels } from "./labels";

type Audit = Chapter["audit"];

const TOP_SCORE = 20;

const isPending = ({ state }: Audit) => ["queued", "running", "waiting"].includes(state);
const isStopped = ({ state }: Audit) => ["failed", "paused"].includes(state);

/** The header's word on this chapter's audit, with the particulars a click away. */
export function AuditState() {
  const { audit } = useOpenChapter().chapter;
  if (audit.state === "none") return null;
  const Icon = isStopped(audit) ? CircleAlert : audit.state === "audited" ? Check : CircleDashed;
  const face = (
    <span className="audit-state row" data-tone={isStopped(audit) ? "high" : "plain"}>
      {isPending(audit) ? <span className="busy-dot" /> : <Icon aria-hidden />}
      {auditLabels()[audit.state]}
    </span>
  );
  return (
    <Menu label={say("This chapter's audit", "本章审稿")} face={face}>
      <div className="audit-card stack tight">
        <AuditSummary />
        <Scores scores={audit.scores} />
      </div>
    </Menu>
  );
}

function explain({ state, message }: Audit) {
  if (message) return message;
  if (state === "none")
    return say("Notes will appear here, beside the text they are about.", "批注会出现在这里，紧挨着它说的那段文字。");
  if (state === "audited")
    return say("The model has checked this text against the book.", "模型已对照全书审过这一版正文。");
  if (state !== "unaudited")
    return say("The audit runs in the background. Keep writing.", "审稿在后台进行，接着写就好。");
  return say("No model has checked this text yet.", "这一版正文还没有让模型审过。");
}

/** Where the audit stands, and the button that starts or cancels it. */
export function AuditSummary() {
  const { book, chapter } = useOpenChapter();
  const { audit } = chapter;
  const toggle = useMutation({
    async mutationFn() {
      await saveFirst();
      const send = isPending(audit) ? api.DELETE : api.POST;
      await reply(send("/books/{book}/chapters/{n}/audit", inChapter(book.name, chapter.id)));
    },
  });
  const start = isStopped(audit) ? say("Try again", "重新审稿") : say("Audit this chapter", "审这一章");
  return (
    <>
      <p>{explain(audit)}</p>
      {!["none", "audited"].includes(audit.state) && (
        <div>
          <ForWriters>
            <Button small disabled={toggle.isPending} onClick={() => toggle.mutate()}>
              {isPending(audit) ? say("Cancel the audit", "取消审稿") : start}
            </Button>
          </ForWriters>
        </div>
      )}
    </>
  );
}

function Scores({ scores }: Pick<Audit, "scores">) {
  return Object.entries(scores).map(([dimension, score]) => (
    <label key={dimension} className="score small muted">
      {dimensionLabels()[dimension as Note["dimension"]]}
      <progress max={TOP_SCORE} value={score} />
      {score}/{TOP_SCORE}
    </label>
  ));
}
