import { useMutation, useQuery } from "@tanstack/react-query";
import { ChevronLeft } from "lucide-react";
import { Link } from "wouter";
import { ForOwner } from "@/access/access";
import { Account } from "@/access/SignIn";
import { Studio } from "@/access/Studio";
import { Tokens } from "@/access/Tokens";
import { api, reply } from "@/api/client";
import { settingsQuery } from "@/api/queries";
import type { Answer } from "@/api/types";
import { say } from "@/app/language";
import { goBack } from "@/app/routes";
import { OutsideAgents } from "@/integrate/OutsideAgents";
import { IconButton } from "@/ui/Button";
import { CommittedNumber } from "@/ui/committed";
import { Loaded } from "@/ui/feedback";
import { CheckField, SelectField } from "@/ui/fields";
import { Section } from "@/ui/Section";
import { Appearance } from "./Appearance";
import { Backups } from "./Backups";
import { Keys } from "./Keys";
import { Models } from "./Models";

type Settings = Answer<"/settings">;

export function SettingsScreen() {
  return (
    <main className="screen stack loose">
      <title>{say("Settings", "设置")}</title>
      <header className="row">
        <IconButton icon={ChevronLeft} label={say("Back", "返回")} onClick={goBack} />
        <h1>{say("Settings", "设置")}</h1>
      </header>
      <Account />
      <ForOwner>
        <Models />
        <Owned />
        <OutsideAgents />
      </ForOwner>
      <Appearance />
      <Keys />
    </main>
  );
}

function Owned() {
  return <Loaded query={useQuery(settingsQuery)}>{(settings) => <LibrarySettings settings={settings} />}</Loaded>;
}

function LibrarySettings({ settings }: { settings: Settings }) {
  const change = useMutation({ mutationFn: (body: Partial<Settings>) => reply(api.PUT("/settings", { body })) });
  const shown = change.isPending ? { ...settings, ...change.variables } : settings;
  const bind = <Name extends keyof Settings>(name: Name) => ({
    value: shown[name],
    onChange: (value: Settings[Name]) => change.mutate({ [name]: value }),
  });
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
          <CommittedNumber label={say("Seconds of pause", "停笔多少秒后")} {...bind("audit_pause_seconds")} />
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
      <Backups folder={bind("backup_folder")} kept={bind("backups_kept")} />
      <Tokens />
      <Studio audits={bind("audits_per_worker")} />
    </>
  );
}
