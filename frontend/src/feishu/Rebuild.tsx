import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, reply } from "@/api/client";
import { SHOWN_IN_PLACE } from "@/api/queries";
import { say } from "@/app/language";
import { goToScreen } from "@/app/routes";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit } from "@/ui/Form";
import { Failure, Loaded } from "@/ui/feedback";
import { TextField } from "@/ui/fields";
import { FeishuApp } from "./FeishuApp";

export function Rebuild() {
  const [open, setOpen] = useState(false);
  return (
    <div>
      <Button small look="quiet" onClick={() => setOpen(true)}>
        {say("Rebuild a book from Feishu…", "从飞书重建一本书…")}
      </Button>
      {open && (
        <Dialog title={say("Rebuild from Feishu", "从飞书重建")} onClose={() => setOpen(false)}>
          <Steps />
        </Dialog>
      )}
    </div>
  );
}

function Steps() {
  const app = useQuery({ queryKey: ["feishu"], queryFn: () => reply(api.GET("/feishu/app")) });
  const [address, setAddress] = useState("");
  const rebuild = useMutation({
    meta: SHOWN_IN_PLACE,
    mutationFn: () => reply(api.POST("/feishu/rebuild", { body: { address } })),
    onSuccess: ({ book }) => goToScreen(book, "feishu"),
  });
  return (
    <Loaded query={app}>
      {(known) => (
        <>
          <FeishuApp app={known} />
          {known.app_id && (
            <Form onSubmit={rebuild.mutate}>
              <TextField
                label={say("Address of the book's Base", "本书多维表格的链接")}
                hint={say(
                  "Unlink the book on the old machine first, if you still can.",
                  "旧电脑如果还能用，请先在那边解除关联。",
                )}
                placeholder="https://….feishu.cn/base/…"
                required
                value={address}
                onChange={setAddress}
              />
              <Failure error={rebuild.error} />
              <Submit busy={rebuild.isPending} label={say("Rebuild", "重建")} />
            </Form>
          )}
        </>
      )}
    </Loaded>
  );
}
