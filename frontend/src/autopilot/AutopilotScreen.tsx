import { useState } from "react";
import { ForOwner, useAccess } from "@/access/access";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Empty, Loaded } from "@/ui/feedback";
import { Tabs } from "@/ui/Tabs";
import { Chapters } from "./Chapters";
import { Gate, Sketch } from "./Gate";
import { OrderForm } from "./OrderForm";
import { Preferences } from "./Preferences";
import { Progress } from "./Progress";
import { Report } from "./Report";
import { hasEnded, type Run, useRun } from "./useRun";
import { WorkingLedger } from "./WorkingLedger";
import "./autopilot.css";

export function AutopilotScreen() {
  const { writes } = useAccess();
  const [preferring, setPreferring] = useState(false);
  return (
    <div className="screen stack loose autopilot">
      <header className="row">
        <h1 className="grow">{say("Autopilot", "自动写作")}</h1>
        <ForOwner>
          <Button look="quiet" onClick={() => setPreferring(true)}>
            {say("Preferences…", "我的偏好…")}
          </Button>
        </ForOwner>
      </header>
      <Loaded query={useRun()}>
        {({ run }) => (run ? <RunView key={run.id} run={run} /> : writes ? <OrderForm /> : <NoRun />)}
      </Loaded>
      {preferring && <Preferences onClose={() => setPreferring(false)} />}
    </div>
  );
}

function NoRun() {
  return (
    <Empty title={say("Autopilot has not run here", "这本书还没用过自动写作")}>
      {say(
        "When someone who may write starts it, you can follow it on this screen.",
        "有写入权限的人启动之后，你可以在这里看进度。",
      )}
    </Empty>
  );
}

function RunView({ run }: { run: Run }) {
  const [ordering, setOrdering] = useState(false);
  if (ordering) return <OrderForm earlier={hasEnded(run) ? undefined : run.order} onLeave={() => setOrdering(false)} />;
  return (
    <>
      <Progress run={run} onAnother={() => setOrdering(true)} />
      {run.gate && <Gate key={JSON.stringify(run.gate)} run={run} gate={run.gate} onChange={() => setOrdering(true)} />}
      {run.chapters.length > 0 && <Details run={run} />}
    </>
  );
}

function Details({ run }: { run: Run }) {
  const [chosen, setTab] = useState<"chapters" | "ledger" | "sketch" | "report">();
  const tab = chosen ?? (run.gate?.kind === "sign_off" ? "report" : "chapters");
  const tabs = {
    chapters: say("Chapters", "各章"),
    ledger: say("Working ledger", "写作手账"),
    sketch: say("Sketch", "草案"),
    report: say("Report", "报告"),
  };
  return (
    <div className="stack">
      <Tabs of={tabs} value={tab} onChange={setTab} />
      {tab === "chapters" && <Chapters run={run} />}
      {tab === "ledger" && <WorkingLedger />}
      {tab === "sketch" && <Sketch run={run} />}
      {tab === "report" && <Report run={run} />}
    </div>
  );
}
