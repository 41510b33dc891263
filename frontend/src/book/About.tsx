import { ForWriters } from "@/access/access";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { Propose } from "@/plan/Propose";
import { CommittedNumber, CommittedText } from "@/ui/committed";
import { CheckField, SelectField, TextArea } from "@/ui/fields";
import { useAutosaved } from "@/ui/useAutosaved";
import { Memory } from "./Memory";
import { useChangeBook, useSettingsGroup } from "./useChangeBook";

export function About() {
  const book = useBook();
  const { mutate: changeNow, mutateAsync: change } = useChangeBook();
  const { values, bind } = useAutosaved(book.settings, (settings) => change({ settings }));
  return (
    <>
      <div className="stack">
        <div className="columns">
          <CommittedText label={say("Title", "书名")} value={book.title} onChange={(title) => changeNow({ title })} />
          <CommittedNumber
            label={say("Chapter length", "每章目标字数")}
            {...bind("target_length")}
            value={values.target_length ?? book.target_length}
          />
        </div>
        <div className="row bottom">
          <TextArea label={say("Intent: what the book is for", "创作意图：这本书想写什么")} {...bind("intent")} />
          <Propose what="intent" />
        </div>
        <div className="row bottom">
          <TextArea
            label={say("Focus: what matters in the coming chapters", "当前重点：接下来几章最要紧的事")}
            {...bind("focus")}
          />
          <Propose what="focus" />
        </div>
        <div className="row bottom">
          <TextArea label={say("Background", "故事背景")} {...bind("background")} />
          <Propose what="background" />
        </div>
        <CheckField
          label={say("Check a serial platform's content rules in the audit", "审稿时检查连载平台的内容规范")}
          {...bind("content_rules")}
        />
        <SelectField
          label={say("Context for drafts", "起草时的上下文")}
          options={{
            lean: say("Lean: quick and cheap", "精简：快，省钱"),
            full: say("Full: with summaries and distant passages", "完整：带上摘要和远处的段落"),
          }}
          {...bind("context_profile")}
        />
      </div>
      <Ceilings />
      <ForWriters>
        <Memory />
      </ForWriters>
    </>
  );
}

function Ceilings() {
  const { bind } = useSettingsGroup("context");
  return (
    <details>
      <summary>{say("Context limits", "上下文限额")}</summary>
      <div className="columns">
        <CommittedNumber label={say("Most tokens, lean", "精简模式 token 上限")} {...bind("lean_ceiling")} />
        <CommittedNumber label={say("Most tokens, full", "完整模式 token 上限")} {...bind("full_ceiling")} />
        <CommittedNumber label={say("Style's share (0.01–0.5)", "文风所占份额（0.01–0.5）")} {...bind("style_share")} />
      </div>
    </details>
  );
}

export function StyleProfile() {
  const { values, bind } = useSettingsGroup("style");
  const samples = bind("samples");
  return (
    <div className="stack">
      <div className="row">
        <p className="muted grow">
          {say(
            "The writer is told this. The prose report can fill the empty fields from chapters that you choose.",
            "这些会告诉写作模型。在“文字体检”里选几章作基准，可自动填上空着的项。",
          )}
        </p>
        <Propose what="style" />
      </div>
      <TextArea label={say("Vocabulary", "用词")} {...bind("vocabulary")} />
      <TextArea label={say("Sentences", "句式")} {...bind("syntax")} />
      <TextArea label={say("Rhetoric", "修辞")} {...bind("rhetoric")} />
      <TextArea label={say("Perspective", "视角")} {...bind("perspective")} />
      <TextArea label={say("Emotion", "情绪表达")} {...bind("emotion")} />
      <TextArea label={say("Dialogue", "对话")} {...bind("dialogue")} />
      <TextArea label={say("Craft notes", "写作心得")} {...bind("notes")} />
      {[...values.samples, ""].map((sample, index) => (
        <TextArea
          // biome-ignore lint/suspicious/noArrayIndexKey: a sample has no identity but its place
          key={index}
          label={say(`Sample passage ${index + 1}`, `范文 ${index + 1}`)}
          value={sample}
          onChange={(text) => samples.onChange(values.samples.toSpliced(index, 1, text).filter(Boolean))}
        />
      ))}
    </div>
  );
}
