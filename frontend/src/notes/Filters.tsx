import { ListFilter } from "lucide-react";
import { useState } from "react";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import type { useFields } from "@/ui/Form";
import { CheckField, NumberField, SelectField, TextField } from "@/ui/fields";
import { dimensionLabels, severityLabels } from "./labels";
import type { NoteFilter } from "./useReview";

export const NO_FILTER = {
  text: "",
  severity: "",
  dimension: "",
  source: "",
  first: null as number | null,
  last: null as number | null,
  blocking: false,
  focus: false,
  sort: "weight",
};

type Fields = typeof NO_FILTER;

/** Without what is unset, or is no chapter's number. */
export const filterOf = (fields: Fields): NoteFilter =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) =>
      typeof value === "number" ? Number.isInteger(value) && value > 0 : value,
    ),
  );

export function Filters({
  bind,
  onClear,
}: Pick<ReturnType<typeof useFields<Fields>>, "bind"> & { onClear?: () => void }) {
  const [more, setMore] = useState(false);
  const all = { "": say("All", "全部") };
  const sources = {
    rule: say("Rule checks", "规则检查"),
    inspector: say("The model", "模型审稿"),
    impact: say("Your edits", "改动牵连"),
    prose: say("Prose check", "文字体检"),
  };
  const sorts = {
    weight: say("By weight", "按权重"),
    severity: say("By severity", "按轻重"),
    chapter: say("By chapter", "按章节"),
  };
  return (
    <div className="stack tight">
      <div className="note-filters row bottom">
        <TextField type="search" label={say("Words", "关键词")} {...bind("text")} />
        <SelectField<string>
          label={say("Severity", "轻重")}
          options={{ ...all, ...severityLabels() }}
          {...bind("severity")}
        />
        <SelectField<string> label={say("Order", "排序")} options={sorts} {...bind("sort")} />
        <Button look="quiet" icon={ListFilter} aria-expanded={more} onClick={() => setMore(!more)}>
          {say("More filters", "更多筛选")}
        </Button>
        {onClear && (
          <Button look="quiet" onClick={onClear}>
            {say("Clear the filters", "清除筛选")}
          </Button>
        )}
      </div>
      {more && (
        <>
          <div className="note-filters row">
            <SelectField<string>
              label={say("Kind", "类别")}
              options={{ ...all, ...dimensionLabels() }}
              {...bind("dimension")}
            />
            <SelectField<string> label={say("From", "来源")} options={{ ...all, ...sources }} {...bind("source")} />
            <NumberField min={1} label={say("First chapter", "起始章")} {...bind("first")} />
            <NumberField min={1} label={say("Last chapter", "截止章")} {...bind("last")} />
          </div>
          <div className="row wrap note-switches">
            <CheckField label={say("In the genre's focus", "只看题材重点")} {...bind("focus")} />
            <CheckField label={say("Holding back final", "只看妨碍定稿的")} {...bind("blocking")} />
          </div>
        </>
      )}
    </div>
  );
}
