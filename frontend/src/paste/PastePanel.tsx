import { useMutation, useQuery } from "@tanstack/react-query";
import { ClipboardCopy, ClipboardPaste, Minus } from "lucide-react";
import { useRef, useState } from "react";
import { toast } from "sonner";
import { api, reply } from "@/api/client";
import { SHOWN_IN_PLACE } from "@/api/queries";
import type { Schemas } from "@/api/types";
import { count, say } from "@/app/language";
import { roleLabel } from "@/settings/roles";
import { Button, IconButton } from "@/ui/Button";
import { Form, Submit } from "@/ui/Form";
import { Badge, Callout, Failure } from "@/ui/feedback";
import { TextArea } from "@/ui/fields";
import "./paste.css";

/** Requests for the author to carry to a chat page. It never takes the focus: one may arrive in mid-sentence. */
export function PastePanel() {
  const { data } = useQuery({ queryKey: ["paste"], queryFn: () => reply(api.GET("/paste")) });
  const [folded, setFolded] = useState(false);
  const [chosen, setChosen] = useState("");
  const requests = data?.requests ?? [];
  const request =
    requests.find(({ id }) => id === chosen) ?? requests.find(({ role }) => role === "writer") ?? requests[0];
  if (!request) return null;
  const waiting = say(`${count(requests.length, "request", "")} to paste`, `${requests.length} 个请求等待粘贴`);
  return (
    <aside onFocus={() => setChosen(request.id)} className="paste-panel" aria-label={say("Copy and paste", "复制粘贴")}>
      {folded && (
        <Button look="primary" icon={ClipboardPaste} onClick={() => setFolded(false)}>
          {waiting}
        </Button>
      )}
      <div className="card stack" hidden={folded}>
        <div className="row">
          <h2>{waiting}</h2>
          <span className="role">
            <Badge>{roleLabel(request.role)}</Badge>
          </span>
          {requests.length > 1 && (
            <Button
              small
              look="quiet"
              onClick={() => setChosen(requests[(requests.indexOf(request) + 1) % requests.length]?.id ?? "")}
            >
              {say("Another", "换一个")}
            </Button>
          )}
          <IconButton small icon={Minus} label={say("Later", "稍后")} onClick={() => setFolded(true)} />
        </div>
        <Exchange key={request.id} request={request} />
      </div>
    </aside>
  );
}

function Exchange({ request }: { request: Schemas["PasteRequest"] }) {
  const [answer, setAnswer] = useState("");
  const shown = useRef<HTMLTextAreaElement>(null);
  const params = { path: { request_id: request.id } };
  const send = useMutation({
    meta: SHOWN_IN_PLACE,
    mutationFn: () => reply(api.POST("/paste/{request_id}", { params, body: { reply: answer } })),
  });
  const drop = useMutation({ mutationFn: () => reply(api.DELETE("/paste/{request_id}", { params })) });
  // `navigator.clipboard` is absent where a studio serves plain HTTP.
  const copy = () => {
    shown.current?.select();
    if (document.execCommand("copy")) toast(say("Copied.", "已复制。"));
  };
  return (
    <Form onSubmit={send.mutate}>
      <div className="row">
        <span className="grow">{say("1. Copy this into a new chat", "1. 复制到聊天网页的新对话里")}</span>
        <Button small icon={ClipboardCopy} onClick={copy}>
          {say("Copy", "复制")}
        </Button>
      </div>
      <textarea
        ref={shown}
        className="verbatim"
        aria-label={say("The request", "请求内容")}
        readOnly
        rows={4}
        value={request.text}
      />
      {request.problem && <Callout tone="medium">{request.problem}</Callout>}
      <TextArea
        label={say("2. Paste the whole reply here", "2. 把回复完整地粘贴到这里")}
        required
        value={answer}
        onChange={setAnswer}
      />
      <Failure error={send.error} />
      <Submit busy={send.isPending} label={say("Hand in", "提交回复")}>
        <Button look="quiet" onClick={() => drop.mutate()}>
          {say("Give up on it", "放弃这个请求")}
        </Button>
      </Submit>
    </Form>
  );
}
