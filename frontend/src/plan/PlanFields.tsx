import { Editable } from "@/access/access";
import type { Plan } from "@/api/types";
import { say } from "@/app/language";
import { Options, TextArea, TextField } from "@/ui/fields";
import { LinesField, NamesField, PairsField } from "@/ui/lists";
import { useAutosaved } from "@/ui/useAutosaved";
import { usePromises } from "./queries";

interface PlanFieldsProps {
  plan: Plan;
  save: (plan: Plan) => Promise<unknown>;
  /** The last chapter that it covers: promises made by then can be paid off here. */
  upTo: number | null;
  isVolume?: boolean;
}

/** A chapter's or volume's outline, saved as it is typed. */
export function PlanFields({ plan, save, upTo, isVolume }: PlanFieldsProps) {
  const { bind } = useAutosaved<Plan>(plan, save);
  const payoff = bind("payoff");
  return (
    <Editable>
      <TextArea label={say("Goal", "目标")} {...bind("goal")} />
      <TextArea label={say("Conflict", "冲突")} {...bind("conflict")} />
      <NamesField label={say("Cast", "出场人物")} {...bind("cast")} />
      {!isVolume && <TextField label={say("Viewpoint", "视角")} {...bind("viewpoint")} />}
      <LinesField
        label={isVolume ? say("Turning points", "主要转折") : say("Beats", "情节点")}
        hint={say(
          "One a line. A line may start with ✓ written, ? unwritten or ✗ refuted.",
          "一行一条。行首可标 ✓ 已写、? 未写、✗ 已推翻。",
        )}
        {...bind("beats")}
      />
      <LinesField label={say("Must not happen", "不可发生")} {...bind("avoid")} />
      <TextArea label={say("Closing hook", isVolume ? "卷末钩子" : "章末钩子")} {...bind("hook")} />
      <TextArea label={say("Promise to the reader", "许给读者的期待")} {...bind("promise")} />
      <TextArea label={say("Payoff", isVolume ? "本卷兑现" : "本章兑现")} {...payoff} />
      <OpenPromises upTo={upTo} onPick={(text) => payoff.onChange(`${payoff.value}\n${text}`.trim())} />
      <PairsField
        label={say("Other fields", "自定义项")}
        hint={say("One a line, as name: value.", "一行一项，写成“名称：内容”。")}
        {...bind("custom")}
      />
    </Editable>
  );
}

function OpenPromises({ upTo, onPick }: { upTo: number | null; onPick: (text: string) => void }) {
  const { data = [] } = usePromises();
  const open = data.filter(({ made, paid }) => made && !paid && made.chapter <= (upTo ?? Infinity)).reverse();
  if (!open.length) return null;
  const label = say("Pay off an open promise…", "兑现一条未了的期待…");
  const options = Object.fromEntries(open.map(({ text, made }) => [text, `${text} · ${made?.caption}`]));
  return (
    <select className="input" aria-label={label} value="" onChange={({ target }) => onPick(target.value)}>
      <option value="">{label}</option>
      <Options of={options} />
    </select>
  );
}
