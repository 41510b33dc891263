import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ForOwner, useAccess } from "@/access/access";
import { api, inBook, reply } from "@/api/client";
import { SHOWN_IN_PLACE } from "@/api/queries";
import type { Schemas } from "@/api/types";
import { useSetting } from "@/api/useSetting";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { saveFirst } from "@/sync/chapters";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit } from "@/ui/Form";
import { Failure, Loaded } from "@/ui/feedback";
import { CheckField, SelectField, TextField } from "@/ui/fields";
import { Section } from "@/ui/Section";
import { FeishuApp } from "./FeishuApp";
import { Questions } from "./Questions";
import { Standing } from "./Standing";
import "./feishu.css";

const MINUTES = [0, 5, 15, 60];

export function FeishuScreen() {
  const { name } = useBook();
  const query = useQuery({
    queryKey: ["feishu", name],
    queryFn: () => reply(api.GET("/books/{book}/feishu", inBook(name))),
  });
  return (
    <div className="screen stack loose">
      <div>
        <h1>{say("Feishu", "飞书")}</h1>
        <p className="muted">
          {say(
            "Editors and co-authors work in Feishu or Lark: one document for each chapter, and a Base for the rest. Their edits come back as revisions.",
            "编辑和合著者可以在飞书里工作：每章一篇文档，其余内容在一个多维表格里。他们的修改会同步回来，记入历史。",
          )}
        </p>
      </div>
      <Loaded query={query}>
        {(status) =>
          status.state === "unlinked" ? (
            <Unlinked app={status.app} />
          ) : (
            <>
              <Standing status={status} />
              <Questions questions={status.questions} />
              <Options options={status.options} />
              <ForOwner>
                <FeishuApp app={status.app} />
                <Unlink />
              </ForOwner>
            </>
          )
        }
      </Loaded>
    </div>
  );
}

function Unlinked({ app }: { app: Schemas["FeishuStatus"]["app"] }) {
  if (!useAccess().owner) return <p>{say("Ask the library's owner to link this book.", "请让书库主人来关联本书。")}</p>;
  return (
    <>
      <FeishuApp app={app} />
      {app.app_id && <LinkForm />}
    </>
  );
}

function LinkForm() {
  const { name } = useBook();
  const [address, setAddress] = useState("");
  const link = useMutation({
    meta: SHOWN_IN_PLACE,
    async mutationFn() {
      await saveFirst();
      return reply(api.POST("/books/{book}/feishu", { ...inBook(name), body: { address } }));
    },
  });
  return (
    <Section
      title={say("Link this book", "关联本书")}
      hint={say(
        "Add the app as a bot to a group chat with your editors, and share a folder or wiki space with that group, with leave to edit.",
        "先把应用作为机器人加进你和编辑所在的群，再把一个文件夹或知识库分享给这个群，设为可编辑。",
      )}
    >
      <Form onSubmit={link.mutate}>
        <TextField
          label={say("Address of the folder or wiki page", "文件夹或知识库页面的链接")}
          placeholder="https://….feishu.cn/drive/folder/…"
          required
          value={address}
          onChange={setAddress}
        />
        <Failure error={link.error} />
        <Submit busy={link.isPending} label={say("Link and sync", "关联并同步")} />
      </Form>
    </Section>
  );
}

function Options({ options }: { options: Schemas["FeishuStatus"]["options"] }) {
  const { name } = useBook();
  const [shown = options, set] = useSetting((body: typeof options) =>
    reply(api.PUT("/books/{book}/feishu/options", { ...inBook(name), body })),
  );
  const intervals = [...MINUTES, options.every].map((minutes) => [
    minutes,
    minutes ? say(`Every ${minutes} minutes`, `每 ${minutes} 分钟`) : say("Only when I ask", "仅手动"),
  ]);
  return (
    <Section title={say("How it syncs", "同步方式")}>
      <SelectField
        label={say("Timer", "定时同步")}
        hint={say("It runs while Inkledger is open. Writing never waits for it.", "墨账开着时在后台进行，不影响写作。")}
        options={Object.fromEntries(intervals)}
        value={String(shown.every)}
        onChange={(every) => set({ ...shown, every: Number(every) })}
      />
      <CheckField
        label={say("Feishu wins conflicts", "冲突时以飞书为准")}
        hint={say(
          "Your version stays in the history. Deletions and published chapters are still asked about.",
          "本地的版本仍留在历史里。删除和已发布章节的改动仍会先问你。",
        )}
        value={shown.feishu_wins}
        onChange={(feishu_wins) => set({ ...shown, feishu_wins })}
      />
    </Section>
  );
}

function Unlink() {
  const { name } = useBook();
  const [asking, setAsking] = useState(false);
  const unlink = useMutation({
    meta: SHOWN_IN_PLACE,
    mutationFn: () => reply(api.DELETE("/books/{book}/feishu", inBook(name))),
  });
  return (
    <div>
      <Button look="danger" onClick={() => setAsking(true)}>
        {say("Unlink…", "解除关联…")}
      </Button>
      {asking && (
        <Dialog title={say("Unlink this book?", "解除与飞书的关联？")} onClose={() => setAsking(false)}>
          <p>
            {say(
              "Nothing is deleted, here or in Feishu. Linking it again makes a new Base and new documents.",
              "本地和飞书里的内容都不会删除。再次关联会另建一套多维表格和文档。",
            )}
          </p>
          <Failure error={unlink.error} />
          <div className="row end">
            <Button look="danger" disabled={unlink.isPending} onClick={() => unlink.mutate()}>
              {say("Unlink", "解除关联")}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
