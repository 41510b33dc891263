import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, reply } from "@/api/client";
import { SHOWN_IN_PLACE } from "@/api/queries";
import type { Schemas } from "@/api/types";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Form, Submit, useFields } from "@/ui/Form";
import { Failure } from "@/ui/feedback";
import { SelectField, TextField } from "@/ui/fields";
import { Section } from "@/ui/Section";

type App = Schemas["FeishuStatus"]["app"];

const domains = () => ({ feishu: say("Feishu", "飞书"), lark: "Lark", own: say("Private deployment", "私有化部署") });

/** One app serves the whole library. */
export function FeishuApp({ app }: { app: App }) {
  const [changing, setChanging] = useState(false);
  const forget = useMutation({ mutationFn: () => reply(api.DELETE("/feishu/app")) });
  const title = say("The app", "飞书应用");
  if (!app.app_id || changing) {
    return (
      <Section
        title={title}
        hint={say(
          "In Feishu's developer console, create a custom app, add the Bot feature, grant it bitable:app, docx:document and drive:drive (and wiki:wiki for a wiki), and publish it.",
          "在飞书开发者后台创建企业自建应用，添加机器人能力，开通 bitable:app、docx:document、drive:drive 权限（用知识库还需 wiki:wiki），然后发布。",
        )}
      >
        <SignIn app={app} onDone={() => setChanging(false)} />
      </Section>
    );
  }
  return (
    <Section title={title}>
      <div className="row wrap">
        <p className="grow">
          {app.app_id} <span className="muted">· {domains()[app.domain as "lark"] ?? app.domain}</span>
        </p>
        <Button small onClick={() => setChanging(true)}>
          {say("Change", "更换")}
        </Button>
        <Button small look="quiet" onClick={() => forget.mutate()}>
          {say("Forget the secret", "删除密钥")}
        </Button>
      </div>
    </Section>
  );
}

function SignIn({ app, onDone }: { app: App; onDone: () => void }) {
  const known = app.domain === "feishu" || app.domain === "lark" ? app.domain : "own";
  const { values, bind } = useFields({
    service: known as keyof ReturnType<typeof domains>,
    address: known === "own" ? app.domain : "",
    app_id: app.app_id,
    secret: "",
  });
  const { service, address, app_id, secret } = values;
  const signIn = useMutation({
    meta: SHOWN_IN_PLACE,
    mutationFn: () =>
      reply(api.PUT("/feishu/app", { body: { domain: service === "own" ? address : service, app_id, secret } })),
    onSuccess: onDone,
  });
  return (
    <Form onSubmit={signIn.mutate}>
      <SelectField label={say("Service", "服务")} options={domains()} {...bind("service")} />
      {service === "own" && (
        <TextField
          label={say("Address of its Open API", "开放平台地址")}
          placeholder="https://open.example.com"
          required
          {...bind("address")}
        />
      )}
      <TextField label="App ID" placeholder="cli_…" required autoComplete="off" {...bind("app_id")} />
      <TextField
        label="App Secret"
        hint={say("Kept as a model's key is, and never shown again.", "与模型密钥一样保管，之后不再显示。")}
        type="password"
        required
        autoComplete="off"
        {...bind("secret")}
      />
      <Failure error={signIn.error} />
      <Submit busy={signIn.isPending} label={say("Check and save", "验证并保存")}>
        {app.app_id && <Button onClick={onDone}>{say("Cancel", "取消")}</Button>}
      </Submit>
    </Form>
  );
}
