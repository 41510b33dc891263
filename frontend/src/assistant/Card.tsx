import { useMutation } from "@tanstack/react-query";
import { toast } from "sonner";
import { stepAgenda } from "@/agenda/requests";
import { api, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { stepHistory } from "@/api/useChange";
import { say } from "@/app/language";
import { saveFirst } from "@/sync/chapters";
import { Button } from "@/ui/Button";
import { Diff } from "@/ui/Diff";
import { Badge } from "@/ui/feedback";

/** Below this, before and after are easier to read whole than as a diff. */
const SHORT = 36;

export function Card({ of: card, book }: { of: Schemas["WriteCard"]; book: string | null }) {
  const decide = useMutation({
    async mutationFn(verb: "confirm" | "cancel") {
      await saveFirst();
      return reply(api.POST(`/chat/proposals/{card_id}/${verb}`, { params: { path: { card_id: card.id } } }));
    },
    onSuccess({ change_id, repeated }) {
      if (!change_id || repeated) return;
      const undo = () => void (book ? stepHistory(book, "undo", change_id) : stepAgenda("undo"));
      const action = { label: say("Undo", "撤销"), onClick: undo };
      toast(say("Applied.", "已生效。"), { id: "change", duration: 12_000, action });
    },
  });
  const actions = { create: say("Add", "新增"), update: say("Change", "修改"), delete: say("Delete", "删除") };
  const outcomes = {
    applied: say("Applied", "已生效"),
    cancelled: say("Cancelled", "已取消"),
    expired: say("Expired: what it would change has changed. Ask again.", "已过期：要改的内容有了变动，请重新提出。"),
  };
  const changes = card.changes.map(({ action, title, fields }, turn) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a card never changes
    <div key={turn} className="chat-change">
      <p>
        <Badge tone={action === "delete" ? "high" : "plain"}>{actions[action]}</Badge> <strong>{title}</strong>
      </p>
      {fields.map((field) => (
        <Field key={field.label} {...field} />
      ))}
    </div>
  ));
  return (
    <div className="card chat-card" data-status={card.status}>
      {card.status === "open" ? (
        <>
          {changes}
          <div className="row">
            <Button small look="primary" disabled={decide.isPending} onClick={() => decide.mutate("confirm")}>
              {say("Confirm", "确认")}
            </Button>
            <Button small look="quiet" disabled={decide.isPending} onClick={() => decide.mutate("cancel")}>
              {say("Cancel", "取消")}
            </Button>
          </div>
        </>
      ) : (
        <details>
          <summary className="muted">{outcomes[card.status]}</summary>
          {changes}
        </details>
      )}
    </div>
  );
}

function Field({ label, before, after }: Schemas["Difference"]) {
  const isLong = before && after && Math.max(before.length, after.length) > SHORT;
  return (
    <div className="chat-field">
      {label && <span className="muted small">{label}</span>}
      {isLong ? (
        <Diff before={before} after={after} />
      ) : (
        <p className="diff">
          {before && <del>{before}</del>}
          {before && after && " → "}
          {before ? after && <ins>{after}</ins> : after}
        </p>
      )}
    </div>
  );
}
