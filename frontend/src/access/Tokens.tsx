import { useMutation, useQuery } from "@tanstack/react-query";
import { Copy, Plus } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api, reply } from "@/api/client";
import { SHOWN_IN_PLACE, shelfQuery } from "@/api/queries";
import type { Schemas } from "@/api/types";
import { formatTime, say } from "@/app/language";
import { Button } from "@/ui/Button";
import { copyText } from "@/ui/clipboard";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit, useFields } from "@/ui/Form";
import { Failure } from "@/ui/feedback";
import { CheckField, SelectField, TextField } from "@/ui/fields";
import { Section } from "@/ui/Section";
import { Table } from "@/ui/Table";
import { levelLabels } from "./access";

type Token = Schemas["Token"];

const LOOPBACK = ["127.0.0.1", "localhost", "[::1]"];

const useBooks = () => useQuery(shelfQuery).data?.books ?? [];

export function Tokens() {
  const { data, error } = useQuery({ queryKey: ["tokens"], queryFn: () => reply(api.GET("/tokens")) });
  const [dialog, setDialog] = useState<"new" | Token | null>(null);
  const titles = new Map(useBooks().map(({ name, title }) => [name, title]));
  const close = () => setDialog(null);
  const row = (token: Token) => [
    token.name,
    levelLabels()[token.level],
    token.books?.map((name) => titles.get(name) ?? name).join(say(", ", "、")) ?? say("All", "全部"),
    token.used_at ? formatTime(token.used_at) : say("Never", "尚未使用"),
    <Button key="revoke" small look="quiet" onClick={() => setDialog(token)}>
      {say("Revoke…", "撤销…")}
    </Button>,
  ];
  return (
    <Section
      title={say("Team", "团队")}
      hint={say(
        "A token lets an editor, a co-author or an agent use some of the books on this server, under their own name.",
        "发一个令牌，编辑、合著者或智能体就能以自己的名字，使用这台服务器上指定的书。",
      )}
    >
      <Failure error={error} />
      <Table
        head={[
          say("Name", "名字"),
          say("Access", "权限"),
          say("Books", "书"),
          say("Last used", "最近使用"),
          say("Action", "操作"),
        ]}
        rows={(data?.tokens ?? []).filter(({ revoked_at }) => !revoked_at).map(row)}
      />
      <div>
        <Button icon={Plus} onClick={() => setDialog("new")}>
          {say("New token", "新建令牌")}
        </Button>
      </div>
      {dialog === "new" ? <NewToken onClose={close} /> : dialog && <Revoke token={dialog} onClose={close} />}
    </Section>
  );
}

function NewToken({ onClose }: { onClose: () => void }) {
  const shelf = useBooks();
  const { values, bind, change } = useFields({
    name: "",
    level: "read" as Token["level"],
    books: [] as string[],
    all_books: false,
  });
  const everywhere = values.all_books || values.level === "owner";
  const add = useMutation({
    meta: SHOWN_IN_PLACE,
    async mutationFn() {
      if (!everywhere && !values.books.length) throw new Error(say("Choose at least one book.", "请至少选一本书。"));
      return reply(api.POST("/tokens", { body: { ...values, books: everywhere ? [] : values.books } }));
    },
  });
  const choose = (name: string, chosen: boolean) =>
    change({ books: chosen ? [...values.books, name] : values.books.filter((other) => other !== name) });
  if (add.data) return <Issued token={add.data} onClose={onClose} />;
  return (
    <Dialog title={say("New token", "新建令牌")} onClose={onClose}>
      <Form onSubmit={add.mutate}>
        <TextField
          label={say("Name", "名字")}
          hint={say("The history shows it beside their changes.", "对方做的改动，在历史里会署这个名字。")}
          required
          {...bind("name")}
        />
        <SelectField
          label={say("Access", "权限")}
          hint={say(
            "Whoever may write can also call your models, within the daily cap.",
            "可写的人也能调用你的模型，花费受每日上限约束。",
          )}
          options={levelLabels()}
          {...bind("level")}
        />
        {values.level !== "owner" && (
          <fieldset className="token-books stack tight" aria-label={say("Books", "书")}>
            <CheckField label={say("Every book, and future ones", "全部的书，含以后新建的")} {...bind("all_books")} />
            {(everywhere ? [] : shelf).map(({ name, title }) => (
              <CheckField
                key={name}
                label={
                  shelf.some((other) => other.title === title && other.name !== name) ? `${title} (${name})` : title
                }
                value={values.books.includes(name)}
                onChange={(on) => choose(name, on)}
              />
            ))}
          </fieldset>
        )}
        <Failure error={add.error} />
        <Submit label={say("Make the token", "生成令牌")} busy={add.isPending} />
      </Form>
    </Dialog>
  );
}

function Issued({ token, onClose }: { token: Schemas["IssuedToken"]; onClose: () => void }) {
  const copy = async (text: string) =>
    toast(
      (await copyText(text)) ? say("Copied.", "已复制。") : say("Select it and copy it by hand.", "请手动选中并复制。"),
    );
  return (
    <Dialog title={say(`The token for ${token.name}`, `${token.name} 的令牌`)} onClose={onClose}>
      <p>
        {say(
          "Copy it now, and send it privately. It cannot be shown again.",
          "请现在复制，并私下发给对方。令牌不会再次显示。",
        )}
      </p>
      <code className="verbatim">{token.secret}</code>
      {LOOPBACK.includes(location.hostname) && (
        <p className="muted small">
          {say(
            "This page's address works only on this computer. For others to reach it, start Inkledger with --host and --public-url.",
            "本页的地址只能在这台电脑上打开。要让别人访问，请用 --host 和 --public-url 启动墨账。",
          )}
        </p>
      )}
      <div className="row end">
        <Button icon={Copy} onClick={() => copy(`${location.origin}/#token=${token.secret}`)}>
          {say("Copy a sign-in link", "复制登录链接")}
        </Button>
        <Button look="primary" icon={Copy} onClick={() => copy(token.secret)}>
          {say("Copy the token", "复制令牌")}
        </Button>
      </div>
    </Dialog>
  );
}

function Revoke({ token, onClose }: { token: Token; onClose: () => void }) {
  const revoke = useMutation({
    meta: SHOWN_IN_PLACE,
    mutationFn: () => reply(api.DELETE("/tokens/{token}", { params: { path: { token: token.id } } })),
    onSuccess: onClose,
  });
  return (
    <Dialog title={say(`Revoke ${token.name}'s token?`, `撤销 ${token.name} 的令牌？`)} onClose={onClose}>
      <p>
        {say("They are signed out at once. What they wrote stays.", "对方会立即退出登录；已经写下的内容不受影响。")}
      </p>
      <Failure error={revoke.error} />
      <div className="row end">
        <Button look="danger" disabled={revoke.isPending} onClick={() => revoke.mutate()}>
          {say("Revoke", "撤销")}
        </Button>
      </div>
    </Dialog>
  );
}
