import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { ForWriters } from "@/access/access";
import { api, inChapter, reply } from "@/api/client";
import { say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { useHighlights } from "@/editor/useHighlights";
import { Loaded, Warnings } from "@/ui/feedback";
import { Findings } from "./Findings";
import { Fixes } from "./Fixes";
import { type Check, groupLabels, Verdict } from "./labels";
import "./prose.css";

export function ProsePanel() {
  const { book, chapter, editor } = useOpenChapter();
  const check = useQuery({
    queryKey: ["prose", chapter.id],
    queryFn: () => reply(api.GET("/books/{book}/chapters/{n}/prose", inChapter(book.name, chapter.id))),
  });
  const findings = check.data?.chapter.findings;
  const tints = useMemo(
    () =>
      findings?.map((finding, index) => ({ ...finding, id: String(index), paragraph_id: finding.paragraph_id ?? "" })),
    [findings],
  );
  useHighlights(editor, tints);
  return (
    <Loaded query={check}>
      {({ chapter: check, caveat, warnings }) => (
        <>
          <Score check={check} caveat={caveat} />
          <Warnings of={[...warnings, ...check.breaches, ...(check.drifted ? check.drift_reasons : [])]} />
          {check.findings.some(({ group }) => group === "habit") && (
            <ForWriters>
              <Fixes />
            </ForWriters>
          )}
          {!check.findings.length && (
            <p className="muted">{say("Nothing to point at in this chapter.", "本章没有要指出的地方。")}</p>
          )}
          {Object.entries(groupLabels()).map(([group, label]) => (
            <Findings
              key={group}
              label={label}
              findings={check.findings.filter((finding) => finding.group === group)}
            />
          ))}
        </>
      )}
    </Loaded>
  );
}

function Score({ check, caveat }: { check: Check; caveat: string }) {
  const raising = check.contributions.filter(({ points }) => points >= 0.5).slice(0, 4);
  return (
    <div className="stack tight">
      <div className="row">
        {check.verdict !== "short" && (
          <p>
            <strong className="figure">{Math.round(check.score)}</strong> <span className="muted">/ 100</span>
          </p>
        )}
        <Verdict verdict={check.verdict} />
        {check.drift !== null && (
          <span className="muted small">
            {say("Drift", "文风偏离")} {check.drift.toFixed(1)}
          </span>
        )}
      </div>
      {check.verdict !== "short" && raising.length > 0 && (
        <h3>{say("Higher is more machine-like. Mostly from:", "分数越高越像机器写的，主要来自：")}</h3>
      )}
      {check.verdict !== "short" &&
        raising.map(({ name, label, points }) => (
          <p key={name} className="row small">
            <span className="grow">{label}</span>+{Math.round(points)}
          </p>
        ))}
      <p className="muted small">{caveat}</p>
    </div>
  );
}
