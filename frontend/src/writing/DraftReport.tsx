import { X } from "lucide-react";
import { Link } from "wouter";
import { inBrowserWords } from "@/api/errors";
import { formatLength, say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { storyLength } from "@/text/paragraphs";
import { IconButton } from "@/ui/Button";
import { Callout } from "@/ui/feedback";
import { NO_DRAFT, useDrafts } from "./drafts";

/** What the running draft is doing. */
export function DraftStatus() {
  const { book, chapter } = useOpenChapter();
  const { status, preview } = useDrafts((drafts) => drafts[chapter.id] ?? NO_DRAFT);
  const length = formatLength(storyLength([preview], book.language), book.language);
  const writing = preview
    ? say(`Writing: ${length}`, `正在写，已有 ${length}`)
    : say("Waiting for the model", "等待模型落笔");
  const byKind: Record<string, string> = {
    thinking: say("Thinking", "模型在构思"),
    paste: say("Waiting for the pasted reply", "等待粘贴回复"),
  };
  return (
    <div className="row grow">
      <span className="busy-dot" />
      <span className="clip">{byKind[status?.kind ?? ""] || status?.detail || writing}</span>
    </div>
  );
}

/** What the last draft has to tell: its error, or its hints and warnings. */
export function DraftReport() {
  const { chapter } = useOpenChapter();
  const draft = useDrafts((drafts) => drafts[chapter.id] ?? NO_DRAFT);
  const lines = draft.error ? [inBrowserWords(draft.error.code) ?? draft.error.message] : draft.hints;
  if (!lines.length) return null;
  return (
    <Callout tone={draft.error && draft.error.code !== "no_such_request" ? "high" : "plain"}>
      <div className="row">
        <p className="grow">
          {lines.join(" ")}{" "}
          {draft.error?.code === "no_model" && (
            <Link className="link" href="/settings">
              {say("Add a model", "去添加模型")}
            </Link>
          )}
        </p>
        {!draft.stop && (
          <IconButton
            small
            icon={X}
            label={say("Dismiss", "知道了")}
            onClick={() => useDrafts.setState({ [chapter.id]: NO_DRAFT })}
          />
        )}
      </div>
    </Callout>
  );
}
