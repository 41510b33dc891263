import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Form } from "@/ui/Form";
import { Failure } from "@/ui/feedback";
import { AgendaChanges } from "./Changes";
import { type Asking, apply, type Reply } from "./requests";
import { timeOf } from "./times";

export function AskBox({ asking }: { asking: Asking }) {
  const [text, setText] = useState("");
  const { data } = asking;
  const send = () => {
    const answer = data?.missing && { ...asking.variables, request: { ...data.request, [data.missing]: text } };
    asking.mutate(answer || { text }, { onSuccess: () => setText("") });
  };
  return (
    <div className="stack">
      <Form onSubmit={send}>
        <div className="row">
          <input
            className="input"
            required
            aria-label={say("Agenda request", "日程请求")}
            placeholder={
              data?.missing
                ? data.text
                : say(
                    "Call the editor next Friday 3pm · Write 20,000 words within two weeks",
                    "明天下午三点开项目会 · 两周内写完第二卷 · 把项目会改到周五",
                  )
            }
            value={text}
            onChange={(event) => setText(event.target.value)}
            onKeyDown={(event) => event.key === "Escape" && !event.nativeEvent.isComposing && asking.reset()}
          />
          <Button type="submit" disabled={asking.isPending}>
            {data?.missing ? say("Answer", "回答") : say("Plan it", "安排")}
          </Button>
        </div>
      </Form>
      <Failure error={asking.error} />
      <div aria-live="polite">{data && <ReplyCard reply={data} asking={asking} />}</div>
    </div>
  );
}

function ReplyCard({ reply: { text, plan, kind, items, request }, asking }: { reply: Reply; asking: Asking }) {
  const confirm = useMutation({ mutationFn: apply });
  return (
    <div className="card stack agenda-reply" data-tone={plan?.fits === false ? "medium" : undefined}>
      <p>{text}</p>
      {plan && (request.verb !== "create" || plan.changes.length > 1) && <AgendaChanges changes={plan.changes} />}
      <div className="row wrap end">
        {kind === "choice" &&
          items.map((item) => (
            <Button key={item.id} onClick={() => asking.mutate({ request, chosen: item.id })}>
              {item.title} <span className="muted small">{timeOf(item)}</span>
            </Button>
          ))}
        <Button look="quiet" onClick={asking.reset}>
          {kind === "answer" ? say("Close", "关闭") : say("Cancel", "取消")}
        </Button>
        {plan && (
          <Button
            look="primary"
            autoFocus
            disabled={confirm.isPending}
            onClick={() => confirm.mutate(plan, { onSuccess: asking.reset })}
          >
            {say("Confirm", "确认")}
          </Button>
        )}
      </div>
    </div>
  );
}
