import { useQuery } from "@tanstack/react-query";
import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useAccess } from "@/access/access";
import { Account } from "@/access/SignIn";
import { Studio } from "@/access/Studio";
import { Tokens } from "@/access/Tokens";
import { api, reply } from "@/api/client";
import { settingsQuery } from "@/api/queries";
import type { Answer } from "@/api/types";
import { useSetting } from "@/api/useSetting";
import { say } from "@/app/language";
import { goBack } from "@/app/routes";
import { usePage } from "@/app/usePage";
import { OutsideAgents } from "@/integrate/OutsideAgents";
import { IconButton } from "@/ui/Button";
import { type Bound, CommittedNumber } from "@/ui/committed";
import { Loaded } from "@/ui/feedback";
import { CheckField, SelectField } from "@/ui/fields";
import { Section } from "@/ui/Section";
import { Tabs } from "@/ui/Tabs";
import { Appearance } from "./Appearance";
import { Backups } from "./Backups";
import { Keys } from "./Keys";
import { Models } from "./Models";

import "./settings.css";

type Settings = Answer<"/settings">;

type Bind = <Name extends keyof Settings>(name: Name) => Bound<Settings[Name]>;

export function SettingsScreen() {
  const { owner } = useAccess();
  const appearance = say("Appearance and keys", "外观与快捷键");
  const all = {
    models: say("Models", "模型"),
    spending: say("Audit and spending", "审稿与花费"),
    appearance,
    backups: say("Backups", "备份"),
    team: say("Team and agents", "团队与智能体"),
  };
  const [page, setPage] = usePage<keyof typeof all>(owner ? all : { appearance });
  return (
    <main className="screen settings stack loose">
      <title>{say("Settings", "设置")}</title>
      <header className="stack">
        <div className="row">
          <IconButton icon={ChevronLeft} label={say("Back", "返回")} onClick={goBack} />
          <h1>{say("Settings", "设置")}</h1>
        </div>
        {owner && <Tabs of={all} value={page} onChange={setPage} />}
      </header>
      {page === "models" && (
        <>
          <Models />
          <Stored>{(bind) => <Studio audits={bind("audits_per_worker")} />}</Stored>
        </>
      )}
      {page === "spending" && <Stored>{(bind) => <AuditAndSpending bind={bind} />}</Stored>}
      {page === "appearance" && (
        <>
          <Account />
          <Appearance />
          <Keys />
        </>
      )}
      {page === "backups" && (
        <Stored>{(bind) => <Backups folder={bind("backup_folder")} kept={bind("backups_kept")} />}</Stored>
      )}
      {page === "team" && (
        <>
          <Tokens />
          <OutsideAgents />
        </>
      )}
    </main>
  );
}

/** The library's settings, each saved as it is changed. */
function Stored({ children }: { children: (bind: Bind) => ReactNode }) {
  const [asked, change] = useSetting((body: Partial<Settings>) => reply(api.PUT("/settings", { body })));
  const bound =
    (settings: Settings): Bind =>
    (name) => ({
      value: { ...settings, ...asked }[name],
      onChange: (value) => change({ [name]: value }),
    });
  return <Loaded query={useQuery(settingsQuery)}>{(settings) => children(bound(settings))}</Loaded>;
}

function AuditAndSpending({ bind }: { bind: Bind }) {
  return (
    <>
      <Section title={say("Audit", "审稿")}>
        <CheckField
          label={say("Audit my own edits when I pause", "我停笔后，自动审我改过的文字")}
          hint={say(
            "This calls the model, and so costs money. Drafts are always audited, and the rule checks are free.",
            "这会调用模型，产生费用。模型起草的文字总会审稿；规则检查不花钱。",
          )}
          {...bind("auto_audit")}
        />
        <CheckField
          label={say(
            "Make an insight report every 5 audited chapters, and on drift",
            "每审完 5 章或出现漂移时，自动出洞察报告",
          )}
          hint={say("One more call for each of those chapters.", "这些章每章多调用一次模型。")}
          {...bind("auto_insight")}
        />
        <div className="columns">
          <CommittedNumber
            label={say("Seconds of pause before an audit", "停笔多少秒后审稿")}
            {...bind("audit_pause_seconds")}
          />
          <CommittedNumber
            label={say("Calls at once in a catch-up", "补读时的并发数")}
            {...bind("catch_up_concurrency")}
          />
        </div>
      </Section>
      <Section title={say("Spending", "花费")}>
        <div className="columns">
          <CommittedNumber label={say("Daily cap (0 for none)", "每日上限（0 为不限）")} {...bind("daily_cap")} />
          <SelectField label={say("Currency", "币种")} options={{ CNY: "¥ CNY", USD: "$ USD" }} {...bind("currency")} />
        </div>
        <p>
          <Link className="button" href="/usage">
            {say("See usage and jobs", "查看用量与任务")}
          </Link>
        </p>
      </Section>
    </>
  );
}
