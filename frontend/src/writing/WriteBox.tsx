import { PenLine, Square } from "lucide-react";
import { useRef } from "react";
import { say } from "@/app/language";
import { useChangeChapter } from "@/contents/useChangeChapter";
import { useOpenChapter } from "@/desk/OpenChapter";
import { Button } from "@/ui/Button";
import { Options } from "@/ui/fields";
import { InlineText } from "@/ui/InlineText";
import { MOD, runShortcut, useShortcuts } from "@/ui/useShortcuts";
import { AwaitedDraft } from "./AwaitedDraft";
import { DraftReport, DraftStatus } from "./DraftReport";
import { useDrafts, writeDraft } from "./drafts";
import type { Mode } from "./guidance";
import { ModelText } from "./ModelText";
import { useDraftRequest } from "./request";
import "./writing.css";

const modeLabels = (): Record<Mode, string> => ({
  sliced: say("Draft, then audit", "先写后审"),
  full: say("Audit and rewrite first", "精写：审改后再交稿"),
  fast: say("A few lines, no audit", "快写：续几句，不审稿"),
});

export function WriteBox() {
  const open = useOpenChapter();
  const { chapter, editor } = open;
  const { text, request, change } = useDraftRequest(chapter.id);
  const stop = useDrafts((drafts) => drafts[chapter.id]?.stop);
  const guidance = useRef<HTMLTextAreaElement>(null);
  const form = useRef<HTMLFormElement>(null);

  const write = async () => {
    if (stop) return;
    change({ text: "" });
    if (!(await writeDraft(open, request))) change({ text });
  };
  useShortcuts({ "$mod+KeyJ": () => guidance.current?.focus(), "$mod+Period": () => (stop ? stop() : false) });
  const keys = { Enter: () => form.current?.requestSubmit(), Escape: () => (stop ? stop() : editor.view.focus()) };

  return (
    <div className="write-dock stack tight" data-running={Boolean(stop)}>
      {!stop && <AwaitedDraft />}
      <DraftReport />
      <ModelText />
      <form
        ref={form}
        className="write-box stack tight"
        onSubmit={(event) => {
          event.preventDefault();
          void write();
        }}
      >
        <Goal />
        <textarea
          ref={guidance}
          rows={1}
          value={text}
          aria-label={say("What happens next", "接下来写什么")}
          placeholder={say(
            `What happens next? Leave it empty to follow the outline (${MOD}+J)`,
            `接下来写什么？留空则按大纲写（${MOD}+J）`,
          )}
          onChange={(event) => change({ text: event.target.value })}
          onKeyDown={(event) => runShortcut(keys, event.nativeEvent)}
        />
        <div className="row small muted">
          {stop ? <DraftStatus /> : <Choices />}
          {stop ? (
            <Button key="stop" small icon={Square} onClick={stop}>
              {say("Stop", "停止")}
            </Button>
          ) : (
            <Button key="write" small look="primary" type="submit" icon={PenLine}>
              {say("Write", "开写")}
            </Button>
          )}
        </div>
      </form>
    </div>
  );
}

function Goal() {
  const { chapter } = useOpenChapter();
  const { mutate: change } = useChangeChapter(chapter.id);
  return (
    <InlineText
      caption={say("Goal", "本章目标")}
      label={say("This chapter's goal", "本章目标")}
      placeholder={say("Not set", "未填写")}
      value={chapter.plan.goal}
      onCommit={(goal) => change({ plan: { ...chapter.plan, goal } })}
    />
  );
}

function Choices() {
  const { book, chapter } = useOpenChapter();
  const { request, change } = useDraftRequest(chapter.id);
  return (
    <div className="choices row grow">
      <select
        aria-label={say("Mode", "写法")}
        value={request.mode}
        onChange={(event) => change({ mode: event.target.value as Mode })}
      >
        <Options of={modeLabels()} />
      </select>
      <label className="row">
        {book.language === "zh" ? say("Characters", "字数") : say("Words", "词数")}
        <input
          className="length"
          type="number"
          min={100}
          max={100_000}
          placeholder={say("auto", "自动")}
          value={request.length ?? ""}
          onChange={(event) => change({ length: event.target.valueAsNumber || null })}
        />
      </label>
    </div>
  );
}
