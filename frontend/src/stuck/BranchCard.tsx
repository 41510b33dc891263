import { useQuery } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { useState } from "react";
import { api, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { inDialog, useChange } from "@/api/useChange";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { chapterChangesSent } from "@/contents/useChangeChapter";
import { Button, IconButton } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit } from "@/ui/Form";
import { Badge, Failure, Loaded, Warnings } from "@/ui/feedback";
import { BranchDialog, inBranch } from "./BranchDialog";

export type Branch = Schemas["Branch"];

export function BranchCard({ branch }: { branch: Branch }) {
  const { name } = useBook();
  const [dialog, setDialog] = useState<"edit" | "adopt" | null>(null);
  const { title, idea, leads_to, cost, foreshadows, status } = branch;
  const dismissed = status === "dismissed";
  const setAside = useChange(
    () =>
      api.PATCH("/books/{book}/branches/{branch_id}", {
        ...inBranch(name, branch),
        body: { status: dismissed ? "open" : "dismissed" },
      }),
    dismissed ? say("Restored.", "已恢复。") : say("Dismissed.", "已搁置。"),
  );
  const rows = [
    [say("Leads to", "走向"), leads_to],
    [say("Costs", "代价"), cost],
    [say("Uses", "伏笔"), foreshadows.join(say("; ", "；"))],
  ].filter(([, text]) => text);
  return (
    <article className="card branch stack tight" data-status={status} aria-label={title || idea}>
      <div className="row">
        <strong className="grow">{title || say("Untitled", "无题")}</strong>
        {status === "adopted" && <Badge tone="good">{say("Adopted", "已采用")}</Badge>}
        <IconButton small icon={Pencil} label={say("Edit", "修改")} onClick={() => setDialog("edit")} />
      </div>
      <p className="serif idea">{idea}</p>
      <dl>
        {rows.map(([label, text]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <div className="row end">
        {status !== "adopted" && (
          <Button small look="quiet" onClick={() => setAside.mutate()}>
            {dismissed ? say("Restore", "恢复") : say("Dismiss", "搁置")}
          </Button>
        )}
        <Button small onClick={() => setDialog("adopt")}>
          {status === "adopted" ? say("Adopt again…", "重新写入…") : say("Adopt…", "采用…")}
        </Button>
      </div>
      {dialog === "edit" && <BranchDialog branch={branch} onClose={() => setDialog(null)} />}
      {dialog === "adopt" && <Adopt branch={branch} onClose={() => setDialog(null)} />}
    </article>
  );
}

function Adopt({ branch, onClose }: { branch: Branch; onClose: () => void }) {
  const { name } = useBook();
  const send = async (dry_run: boolean) => {
    await chapterChangesSent();
    return api.POST("/books/{book}/branches/{branch_id}/adopt", { ...inBranch(name, branch), body: { dry_run } });
  };
  const preview = useQuery({ queryKey: ["adoption", branch.id], queryFn: () => reply(send(true)), gcTime: 0 });
  const adopt = useChange(
    async () => ({ data: { change_id: (await reply(send(false))).change_id ?? "", affected: [] } }),
    say("The outline is updated.", "章纲已更新。"),
    inDialog(onClose),
  );
  return (
    <Dialog title={say("Put this way into the outline", "把这条路写入章纲")} onClose={onClose}>
      <Loaded query={preview}>
        {({ plans, warnings }) => (
          <Form onSubmit={adopt.mutate}>
            {plans.map((change) => (
              <PlanChange key={change.chapter} {...change} />
            ))}
            <Warnings of={warnings} />
            <Failure error={adopt.error} />
            <Submit label={say("Adopt", "采用")} busy={adopt.isPending} />
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}

function PlanChange({ label, before, after }: Schemas["PlanChange"]) {
  const fields = {
    goal: say("Goal", "目标"),
    conflict: say("Conflict", "冲突"),
    cast: say("Cast", "出场"),
    beats: say("Beats", "情节点"),
    hook: say("Hook", "钩子"),
    promise: say("Promise", "期待"),
    payoff: say("Payoff", "兑现"),
  };
  const rows = (Object.keys(fields) as (keyof typeof fields)[]).map((name) => {
    const [old = [], fresh = []] = [before, after].map((plan) => [plan[name]].flat().filter(Boolean));
    const marked = [...new Set([...old, ...fresh])].map((line) => {
      const Tag = !fresh.includes(line) ? "del" : old.includes(line) ? "span" : "ins";
      return (
        <p key={line}>
          <Tag>{line}</Tag>
        </p>
      );
    });
    return (
      marked.length > 0 && (
        <div key={name}>
          <dt>{fields[name]}</dt>
          <dd className="diff" data-field={name}>
            {marked}
          </dd>
        </div>
      )
    );
  });
  return (
    <section className="stack tight">
      <h3>{label}</h3>
      <dl>{rows}</dl>
    </section>
  );
}
