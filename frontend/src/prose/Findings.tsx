import { BellOff, X } from "lucide-react";
import { ForWriters } from "@/access/access";
import type { Schemas } from "@/api/types";
import { languageTag, say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { QuoteLink } from "@/desk/QuoteLink";
import { selectQuote } from "@/editor/commands";
import { sentenceAround } from "@/text/offsets";
import { IconButton } from "@/ui/Button";
import { Marked } from "@/ui/Marked";
import { Rewrite } from "./Fixes";
import { useWaive } from "./useWaive";

type Finding = Schemas["ProseFinding"];

/** One group's findings. Advice is given once, above all the places that it is for. */
export function Findings({ label, findings }: { label: string; findings: Finding[] }) {
  const waive = useWaive();
  const { language } = useOpenChapter().book;
  if (!findings.length) return null;
  const rules = new Map(findings.map(({ message, kind }) => [message, kind]));
  return (
    <section aria-label={label}>
      <h3>
        {label} · {findings.length}
      </h3>
      <ul className="lines" lang={languageTag(language)}>
        {[...rules].map(([message, kind]) => (
          <li key={message} className="stack tight">
            <div className="row">
              <p className="grow">{message}</p>
              <ForWriters>
                <IconButton
                  small
                  icon={BellOff}
                  label={say("Switch this rule off", "关掉这条规则")}
                  onClick={() => waive({ kind: "rule", text: kind })}
                />
              </ForWriters>
            </div>
            {findings
              .filter((finding) => finding.message === message)
              .map((finding) => (
                <Place key={`${finding.paragraph} ${finding.start}`} finding={finding} />
              ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Place({ finding }: { finding: Finding }) {
  const { editor, chapter } = useOpenChapter();
  const waive = useWaive();
  const { quote, rewrite, paragraph, start, against } = finding;
  const sentence = sentenceAround(chapter.paragraphs[paragraph]?.text ?? "", quote, start);
  return (
    <>
      <div className="row">
        <button type="button" className="quote serif" onClick={() => selectQuote(editor, finding)}>
          <Marked text={sentence} mark={sentence === quote ? "" : quote} />
        </button>
        <ForWriters>
          <IconButton
            small
            icon={X}
            label={say("This is meant", "这里是有意的")}
            onClick={() => waive({ kind: "passage", text: sentence })}
          />
        </ForWriters>
      </div>
      {against.map(
        ({ chapter_id, quote }) =>
          chapter_id && <QuoteLink key={chapter_id + quote} chapterId={chapter_id} quote={quote} />,
      )}
      {rewrite !== null && <Rewrite place={finding} rewrite={rewrite} />}
    </>
  );
}
