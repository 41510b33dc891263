import { ArrowUp, Plus, X } from "lucide-react";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { Button, IconButton } from "@/ui/Button";
import type { Bound } from "@/ui/committed";
import type { Entry } from "./kinds";

type Stage = Entry["stages"][number];

const presentOf = (stages: Stage[]) =>
  stages
    .filter(({ since }) => since)
    .toSorted((one, other) => (one.since ?? 0) - (other.since ?? 0))
    .at(-1);

/** How far an arc, relationship or plotline has come, by the next chapter to be written. */
export function Progress({ entry: { stages } }: { entry: Entry }) {
  const { next_number } = useBook();
  if (!stages.length) return null;
  const reached = stages.filter(({ since }) => since && since <= next_number);
  return (
    <span className="stage-progress row small">
      <meter aria-label={say("Stages reached", "已到达的阶段")} value={reached.length} max={stages.length} />
      <span className="muted">{`${reached.length}/${stages.length}`}</span>
      <span className="clip">{presentOf(reached)?.text ?? say("Not begun", "还没开始")}</span>
    </span>
  );
}

export function StagesField({ label, value, onChange }: Bound<Stage[]> & { label: string }) {
  const { next_number } = useBook();
  const put = (index: number, changes: Partial<Stage>) =>
    onChange(value.map((stage, at) => (at === index ? { ...stage, ...changes } : stage)));
  const present = presentOf(value);
  const next = value.findIndex(({ since }, at) => !since && at > (present ? value.indexOf(present) : -1));
  return (
    <fieldset className="stages stack tight">
      <legend>{label}</legend>
      {value.map((stage, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a stage has no identity but its place
        <div key={index} className="row">
          <input
            className="input"
            aria-label={say(`Stage ${index + 1}`, `阶段 ${index + 1}`)}
            value={stage.text}
            onChange={({ target }) => put(index, { text: target.value })}
          />
          <input
            className="input since"
            type="number"
            min={1}
            aria-label={say(`Chapter that reaches stage ${index + 1}`, `阶段 ${index + 1} 从第几章起`)}
            placeholder={say("ahead", "未到")}
            value={stage.since ?? ""}
            onChange={({ target }) => put(index, { since: target.valueAsNumber || null })}
          />
          <IconButton
            small
            icon={ArrowUp}
            label={say("Move up", "上移")}
            disabled={!index}
            onClick={() => onChange(value.toSpliced(index, 1).toSpliced(index - 1, 0, stage))}
          />
          <IconButton
            small
            icon={X}
            label={say("Remove", "删除")}
            onClick={() => onChange(value.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div className="row">
        <Button small icon={Plus} onClick={() => onChange([...value, { text: "", since: null }])}>
          {say("Stage", "加一个阶段")}
        </Button>
        {next >= 0 && (
          <Button small onClick={() => put(next, { since: next_number })}>
            {say(`Advance, from chapter ${next_number}`, `从第 ${next_number} 章起进入下一阶段`)}
          </Button>
        )}
      </div>
      <p className="muted small" hidden={!value.length}>
        {say(
          "Give each the chapter that reaches it. A draft is told only the stage reached by its own chapter.",
          "右边填从第几章起。起草时模型只知道写到那一章时所处的阶段。",
        )}
      </p>
    </fieldset>
  );
}
