import { say } from "@/app/language";
import { Section } from "@/ui/Section";
import { Table } from "@/ui/Table";
import { MOD } from "@/ui/useShortcuts";

const keys = () => ({
  [`${MOD}+E`]: say("Revise the selection", "改写选中的文字"),
  "Alt+/": say("Suggest the next words", "提示下文"),
  [`${MOD}+J`]: say("Go to the write box", "跳到写作框"),
  [`${MOD}+.`]: say("Stop the draft", "停止起草"),
  [`${MOD}+Enter`]: say("Keep the model's text", "收下模型写的段落"),
  "F8 / Shift+F8": say("Next or previous note", "下一条、上一条批注"),
  "Tab / Esc / X": say("Accept, ignore or reject the note", "采纳、忽略批注，或标为误报"),
  "Alt+↑ / Alt+↓": say("Previous or next chapter", "上一章、下一章"),
  "Alt+Shift+↑ / ↓": say("Move the chapter up or down", "把本章上移、下移"),
  [`${MOD}+G`]: say("Go to a chapter by number or title", "按章号或章名跳转"),
  [`${MOD}+F / ${MOD}+H`]: say("Find, replace", "查找、替换"),
  [`${MOD}+I`]: say("Show the card of the name at the caret", "查看光标处名字的资料卡"),
  [`${MOD}+K`]: say("Search the book", "搜索全书"),
  [`${MOD}+\\`]: say("Focus mode", "专注模式"),
});

export function Keys() {
  return (
    <Section title={say("Keys", "快捷键")}>
      <Table
        head={[say("Action", "操作"), say("Key", "按键")]}
        rows={Object.entries(keys()).map(([key, action]) => [action, <kbd key={key}>{key}</kbd>])}
      />
    </Section>
  );
}
