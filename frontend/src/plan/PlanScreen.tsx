import { useState } from "react";
import { say } from "@/app/language";
import { usePage } from "@/app/usePage";
import { kindLabels } from "@/bible/kinds";
import { useEntries } from "@/bible/useEntries";
import { Loaded } from "@/ui/feedback";
import { Tabs } from "@/ui/Tabs";
import { Outlines } from "./Outlines";
import { Promises } from "./Promises";
import { useOutline, usePromises } from "./queries";
import { Threads } from "./Threads";
import "./plan.css";

export function PlanScreen() {
  const [chosen, choose] = useState<string>();
  const [outline, promises, entries] = [useOutline(), usePromises(), useEntries()];
  const { plotline, foreshadow, event } = kindLabels();
  const tabs = {
    outline: say("Outline", "卷纲与章纲"),
    promises: say("Promises", "期待与兑现"),
    plotline,
    foreshadow,
    event,
  };
  const [page, setPage] = usePage(tabs);
  const open = (id: string) => {
    choose(id);
    setPage("outline");
  };
  return (
    <div className="screen stack plan-screen" data-page={page}>
      <h1>{say("Plan", "大纲")}</h1>
      <Tabs of={tabs} value={page} onChange={setPage} />
      {page === "outline" ? (
        <Loaded query={outline}>{(outline) => <Outlines outline={outline} chosen={chosen} choose={choose} />}</Loaded>
      ) : page === "promises" ? (
        <Loaded query={promises}>{(promises) => <Promises promises={promises} open={open} />}</Loaded>
      ) : (
        <Loaded query={entries}>{(entries) => <Threads kind={page} entries={entries} />}</Loaded>
      )}
    </div>
  );
}
