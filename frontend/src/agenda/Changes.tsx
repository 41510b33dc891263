import type { Schemas } from "@/api/types";
import { say } from "@/app/language";
import { type Item, lengthOf, statusOf, timeOf } from "./times";
import "./agenda.css";

const particulars = (item: Item) => [timeOf(item), lengthOf(item), statusOf(item)].filter(Boolean).join(" · ");

/** What a plan would do, as before and after. */
export function AgendaChanges({ changes }: { changes: Schemas["ItemChange-Output"][] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and must do so from the keyboard
    <ul className="agenda-changes" tabIndex={0} aria-label={say("Before and after", "调整前后")}>
      {changes.map(({ before, after, title }) => (
        <li key={(after ?? before)?.id}>
          <span className="grow">{before && before.title !== title ? `${before.title} → ${title}` : title}</span>
          {before && (!after || particulars(before) !== particulars(after)) && <del>{particulars(before)}</del>}
          {after ? <ins>{particulars(after)}</ins> : say("deleted", "删除")}
        </li>
      ))}
    </ul>
  );
}
