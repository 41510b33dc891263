import { Stethoscope, X } from "lucide-react";
import { useState } from "react";
import { create } from "zustand";
import { api, inChapter, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { QuoteLink } from "@/desk/QuoteLink";
import { useAsking } from "@/paste/useAsking";
import { Button, IconButton } from "@/ui/Button";
import { Badge, Warnings } from "@/ui/feedback";
import { runShortcut } from "@/ui/useShortcuts";
import "./plan.css";

/** By chapter. They were paid for, so they outlast a look at another one. */
const useDiagnoses = create<Record<string, Schemas["Diagnosed"] | undefined>>(() => ({}));

/** In coach mode it stands where the write box would. */
export function CoachDock() {
  return (
    <div className="write-dock">
      <Coach key={useOpenChapter().chapter.id} />
    </div>
  );
}

export function Coach() {
  const { book, chapter } = useOpenChapter();
  const [question, setQuestion] = useState("");
  const data = useDiagnoses((all) => all[chapter.id]);
  const keep = (found?: Schemas["Diagnosed"]) => useDiagnoses.setState({ [chapter.id]: found });
  const { ask, busy, progress } = useAsking((body: Schemas["Question"], signal) =>
    reply(api.POST("/books/{book}/chapters/{n}/diagnosis", { ...inChapter(book.name, chapter.id), body, signal })).then(
      keep,
    ),
  );
  const send = () => void (busy || ask({ question }));
  return (
    <div className="write-box stack tight">
      {data && <Diagnosis {...data} onClose={() => keep()} />}
      {progress}
      <textarea
        rows={1}
        value={question}
        aria-label={say("Your question for the coach", "想问教练什么")}
        placeholder={say("Anything you are unsure of? It may be left empty", "哪里拿不准？也可以不填")}
        onChange={({ target }) => setQuestion(target.value)}
        onKeyDown={(event) => runShortcut({ Enter: send }, event.nativeEvent)}
      />
      <div className="row small muted">
        <span className="grow">{say("A coach diagnoses, and never drafts.", "教练只诊断，不代笔。")}</span>
        <Button small look="primary" icon={Stethoscope} disabled={busy} onClick={send}>
          {say("Diagnose", "诊断")}
        </Button>
      </div>
    </div>
  );
}

function Diagnosis({ onClose, ...found }: Schemas["Diagnosed"] & { onClose: () => void }) {
  const points = [...found.problems, ...found.strengths];
  return (
    <section className="diagnosis stack" aria-label={say("Diagnosis", "诊断")}>
      <div className="row">
        <p className="grow">{found.overall}</p>
        <IconButton small icon={X} label={say("Close", "关闭")} onClick={onClose} />
      </div>
      {points.map((point) => (
        <div key={point.quote + point.remark} className="stack tight">
          <QuoteLink chapterId={found.chapter_id} quote={point.quote} />
          <p>
            {found.strengths.includes(point) && <Badge tone="good">{say("Keep", "长处")}</Badge>} {point.remark}{" "}
            <strong>{point.question}</strong>
          </p>
        </div>
      ))}
      <Warnings of={found.warnings} />
    </section>
  );
}
