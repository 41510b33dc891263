import { useMutation } from "@tanstack/react-query";
import { ClipboardCheck } from "lucide-react";
import { useState } from "react";
import { toast } from "sonner";
import { api, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { formatLength, languageTag, say } from "@/app/language";
import { usePreferences } from "@/app/preferences";
import { useOpenChapter } from "@/desk/OpenChapter";
import { applyRewrite, selectQuote } from "@/editor/commands";
import { saveFirst } from "@/sync/chapters";
import { Button, IconButton } from "@/ui/Button";
import { copyText } from "@/ui/clipboard";
import { Dialog } from "@/ui/Dialog";
import { Diff } from "@/ui/Diff";
import { Callout, Warnings } from "@/ui/feedback";
import { CheckField } from "@/ui/fields";

type Finding = Schemas["ProseFinding"];
type Outcome = Schemas["Posting"] & { copied: boolean };

const copyHeading = async (heading: string) =>
  (await copyText(heading)) ? toast(say("Heading copied.", "章名已复制。")) : toast.error(refused());

const refused = () => say("The browser did not allow copying.", "浏览器没有允许复制。");

/** Proofreads the chapter and copies it. Only if there is something to look at does it open a dialog. */
export function CopyButton() {
  const { book, chapter } = useOpenChapter();
  const [shown, setShown] = useState<Outcome | null>(null);
  const copy = useMutation({
    async mutationFn(): Promise<Outcome> {
      await saveFirst();
      const params = {
        path: { book: book.name, n: chapter.id },
        query: { indent: usePreferences.getState().indentCopies },
      };
      const posting = await reply(api.GET("/books/{book}/chapters/{n}/posting", { params }));
      return { ...posting, copied: await copyText(posting.text) };
    },
    onSuccess(outcome) {
      const { copied, findings, warnings, length } = outcome;
      if (shown || !copied || findings.length || warnings.length) return setShown(outcome);
      const size = formatLength(length, book.language);
      toast(say(`No slips found. Copied ${size}.`, `没有发现笔误，已复制 ${size}。`), {
        duration: 10_000,
        action: { label: say("Heading, options", "章名与格式"), onClick: () => setShown(outcome) },
      });
    },
  });
  return (
    <>
      <IconButton
        icon={ClipboardCheck}
        label={say("Proofread and copy for posting", "校对并复制，准备发布")}
        disabled={copy.isPending}
        onClick={() => copy.mutate()}
      />
      {shown && <Report outcome={shown} busy={copy.isPending} again={copy.mutate} onClose={() => setShown(null)} />}
    </>
  );
}

interface ReportProps {
  outcome: Outcome;
  busy: boolean;
  again: () => void;
  onClose: () => void;
}

function Report({ outcome: { heading, text, findings, warnings, copied }, busy, again, onClose }: ReportProps) {
  const { book, editor } = useOpenChapter();
  const indent = usePreferences((preferences) => preferences.indentCopies);
  const mendable = editor.isEditable ? findings.filter(({ rewrite }) => rewrite !== null) : [];
  // From the end, so that each place is still where it was reported. One that overlapped another is reported again.
  const mend = (some: Finding[]) => {
    for (const finding of some.toReversed()) applyRewrite(editor, finding, finding.rewrite ?? "");
    again();
  };
  const goTo = (finding: Finding) => {
    onClose();
    requestAnimationFrame(() => selectQuote(editor, finding));
  };
  const said = findings.length
    ? say("Copied as it stands. Look at these before you post.", "已按现状复制。发布之前，请看看这几处。")
    : say("No slips found. The text is on the clipboard.", "没有发现笔误，正文已复制。");
  return (
    <Dialog title={heading || say("Ready to post", "准备发布")} onClose={onClose}>
      <Callout tone={copied ? (findings.length ? "plain" : "good") : "high"}>
        {copied ? said : refused() + say(" Select the text below and copy it.", "请选中下面的文字，手动复制。")}
      </Callout>
      {!copied && (
        <textarea className="input verbatim" readOnly aria-label={say("Text to post", "待发布的正文")} value={text} />
      )}
      <Warnings of={warnings} />
      <ul className="lines" hidden={!findings.length}>
        {findings.map((finding) => (
          <li key={`${finding.paragraph} ${finding.start} ${finding.kind}`} className="row">
            <div className="grow" lang={languageTag(book.language)}>
              <Diff before={finding.quote} after={finding.rewrite ?? finding.quote} />
              <p className="muted small">{finding.message}</p>
            </div>
            <Button small look="quiet" onClick={() => goTo(finding)}>
              {say("Show", "查看")}
            </Button>
            {mendable.includes(finding) && (
              <Button small disabled={busy} onClick={() => mend([finding])}>
                {say("Mend", "改正")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {book.language === "zh" && (
        <CheckField
          label={say("Indent each paragraph (some platforms do it themselves)", "段首空两格（有的平台会自动缩进）")}
          value={indent}
          onChange={(indentCopies) => {
            usePreferences.setState({ indentCopies });
            again();
          }}
        />
      )}
      <div className="row end">
        <Button disabled={!heading} onClick={() => copyHeading(heading)}>
          {say("Copy the heading", "复制章名")}
        </Button>
        <Button look="primary" disabled={busy} onClick={() => mend(mendable)}>
          {mendable.length ? say("Mend all and copy", "全部改正并复制") : say("Copy the text", "复制正文")}
        </Button>
      </div>
    </Dialog>
  );
}
