import { useQuery } from "@tanstack/react-query";
import { api, reply } from "@/api/client";
import { formatTime, say } from "@/app/language";
import { Loaded } from "@/ui/feedback";
import { useActorName } from "./roles";

export function AuditLog({ trace }: { trace?: string }) {
  const query = useQuery({
    queryKey: ["chat", "log", trace],
    queryFn: () => reply(api.GET("/chat/log", { params: { query: { trace_id: trace, limit: 50 } } })),
  });
  const nameOf = useActorName();
  const kinds = {
    message: say("Message", "消息"),
    route: say("Understood", "理解为"),
    call: say("Model call", "模型调用"),
    specialist: say("Specialist", "专家"),
    reply: say("Reply", "回复"),
    proposal: say("Proposed", "提议"),
    confirmed: say("Confirmed", "确认"),
    cancelled: say("Cancelled", "取消"),
    expired: say("Expired", "过期"),
    write: say("Written", "写入"),
  };
  const empty = say(
    "Once you send a message, its model calls, your decision and any write are listed here.",
    "发出消息后，它的模型调用、你的确认和写入都会记在这里。",
  );
  return (
    <div className="chat-scroll">
      <Loaded query={query}>
        {({ traces }) => (
          <>
            {traces.length === 0 && <p className="muted">{empty}</p>}
            {traces.toReversed().map(({ trace_id, steps }) => (
              <details key={trace_id} className="chat-log" open={traces.length === 1}>
                <summary>{steps[0]?.detail}</summary>
                <p className="muted small">
                  {formatTime(steps[0]?.at ?? 0)} · <code>{trace_id}</code>
                </p>
                <ol>
                  {steps.slice(1).map(({ kind, actor, detail, at }) => (
                    <li key={`${at} ${kind}`}>
                      <strong>{kinds[kind]}</strong> <span className="muted">· {nameOf(actor)}</span>
                      {detail.startsWith("{") ? (
                        <details className="small">
                          <summary>{say("As recorded", "原始记录")}</summary>
                          <code>{detail}</code>
                        </details>
                      ) : (
                        <p className="muted small">{detail}</p>
                      )}
                    </li>
                  ))}
                </ol>
              </details>
            ))}
          </>
        )}
      </Loaded>
    </div>
  );
}
