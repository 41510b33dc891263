import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { refusal, unreachable } from "@/api/errors";
import { SHOWN_IN_PLACE } from "@/api/queries";
import { useToken } from "@/api/token";
import icon from "@/app/icon.svg";
import { interfaceLanguage, say } from "@/app/language";
import { saveFirst } from "@/sync/chapters";
import { Button } from "@/ui/Button";
import { Form, Submit } from "@/ui/Form";
import { Failure } from "@/ui/feedback";
import { TextField } from "@/ui/fields";
import { Section } from "@/ui/Section";
import { levelLabels, useAccess } from "./access";
import "./access.css";

/** Takes the token alone, or the whole address that holds it. It is kept only once the server has accepted it. */
async function signIn(typed: string) {
  const linked = /#token=([^&\s]+)/.exec(typed)?.[1];
  const token = linked ? decodeURIComponent(linked) : typed.trim();
  const wrong = new Error(say("This token is wrong, or has been revoked.", "这个令牌有误，或已被撤销。"));
  if (!/^[ -~]+$/.test(token)) throw wrong;
  const headers = { Authorization: `Bearer ${token}`, "Accept-Language": interfaceLanguage() };
  const response = await fetch("/api/v1/access", { headers }).catch(() => Promise.reject(unreachable()));
  if (!response.ok) throw response.status === 401 ? wrong : await refusal(response);
  useToken.setState({ token });
}

export function SignIn() {
  const [typed, setTyped] = useState("");
  const attempt = useMutation({ mutationFn: signIn, meta: SHOWN_IN_PLACE });
  return (
    <main className="sign-in stack loose">
      <title>{say("Inkledger", "墨账")}</title>
      <header className="row">
        <img src={icon} alt="" width={30} height={30} />
        <h1>{say("Sign in to Inkledger", "登录墨账")}</h1>
      </header>
      <Form onSubmit={() => attempt.mutate(typed)}>
        <TextField
          label={say("Token", "令牌")}
          hint={say("The library's owner gives you one, or a link.", "令牌或登录链接由书库主人发给你。")}
          type="password"
          autoComplete="current-password"
          required
          value={typed}
          onChange={setTyped}
        />
        <Failure error={attempt.error} />
        <Submit label={say("Sign in", "登录")} busy={attempt.isPending} />
      </Form>
      <p className="muted small">
        {say(
          "On your own computer, start Inkledger with its launcher or “inkledger serve”: it opens a page that is signed in.",
          "在自己的电脑上，双击启动程序或运行“inkledger serve”，就会打开已登录的页面。",
        )}
      </p>
    </main>
  );
}

/** Nothing, for the token that `serve` prints: there is nobody to be but the author. */
export function Account() {
  const { name, level } = useAccess();
  const signOut = useMutation({ mutationFn: () => saveFirst().then(() => useToken.setState({ token: null })) });
  if (name === "author") return null;
  return (
    <Section title={say("Signed in", "当前身份")}>
      <div className="row">
        <p className="grow">
          <strong>{name}</strong> <span className="muted">{levelLabels()[level]}</span>
        </p>
        <Button onClick={() => signOut.mutate()}>{say("Sign out", "退出登录")}</Button>
      </div>
    </Section>
  );
}
