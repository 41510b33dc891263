import { Pencil } from "lucide-react";
import { useState } from "react";
import { ForWriters } from "@/access/access";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { goToChapter } from "@/app/routes";
import { showPanel } from "@/desk/layout";
import { QuoteLink } from "@/desk/QuoteLink";
import { IconButton } from "@/ui/Button";
import { Badge } from "@/ui/feedback";
import { Paged } from "@/ui/Paged";
import { FactDialog } from "./FactDialog";
import { type Fact, STATUS_MARKS, statusLabels } from "./labels";

const TONES = { written: "good", unwritten: "medium", refuted: "high", given: "plain" } as const;

/** Each fact with the sentence that it rests on. */
export function FactList({ facts }: { facts: Fact[] }) {
  const [correcting, setCorrecting] = useState<Fact | null>(null);
  return (
    <>
      <Paged items={facts}>
        {(fact) => (
          <li key={fact.id} className="stack tight">
            <div className="row">
              <Badge tone={TONES[fact.status]} title={statusLabels()[fact.status]}>
                {STATUS_MARKS[fact.status]}
              </Badge>
              <span className="grow">{fact.text}</span>
              {fact.source === "author" && <Badge>{say("Yours", "手记")}</Badge>}
              {["reader", "author"].includes(fact.source) ? (
                <ForWriters>
                  <IconButton small icon={Pencil} label={say("Correct", "更正")} onClick={() => setCorrecting(fact)} />
                </ForWriters>
              ) : (
                <Badge>{fact.source === "bible" ? say("Bible", "设定") : say("Plan", "章纲")}</Badge>
              )}
            </div>
            {fact.chapter_id && fact.quote && <QuoteLink chapterId={fact.chapter_id} quote={fact.quote} />}
            {fact.chapter_id && !fact.quote && <ChapterLink chapterId={fact.chapter_id} fact={fact} />}
          </li>
        )}
      </Paged>
      {correcting && <FactDialog fact={correcting} onClose={() => setCorrecting(null)} />}
    </>
  );
}

/** For a fact that no sentence has told: to the plan or the chapter that it belongs to. */
function ChapterLink({ chapterId, fact }: { chapterId: string; fact: Fact }) {
  const { name } = useBook();
  const planned = fact.source === "outline";
  const open = () => {
    showPanel(planned ? "plan" : "facts");
    goToChapter(name, chapterId);
  };
  return (
    <button type="button" className="quote" onClick={open}>
      <span className="source">{fact.label}</span>{" "}
      {planned ? say("In its plan", "见章纲") : say("No sentence says so yet", "正文里还没有对应的句子")}
    </button>
  );
}
