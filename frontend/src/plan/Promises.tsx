import { useState } from "react";
import { say } from "@/app/language";
import { Badge, Empty, type Tone } from "@/ui/feedback";
import { CheckField } from "@/ui/fields";
import { Paged } from "@/ui/Paged";
import type { Promised } from "./queries";

/** The most pressing first. */
const standings = (): Record<Promised["status"], [string, Tone]> => ({
  overdue: [say("Overdue", "已逾期"), "high"],
  open: [say("Open", "待兑现"), "medium"],
  unpromised: [say("Never promised", "没有铺垫"), "medium"],
  scheduled: [say("Scheduled", "已安排"), "low"],
  planned: [say("Not yet made", "还没写到"), "plain"],
  paid: [say("Paid off", "已兑现"), "good"],
});

export function Promises({ promises, open }: { promises: Promised[]; open: (id: string) => void }) {
  const [withPaid, setWithPaid] = useState(false);
  if (!promises.length) {
    return (
      <Empty title={say("No promises yet", "还没有许下期待")}>
        {say(
          "In a chapter's or volume's outline, write what the reader is led to wait for. Name it again under a later one's payoff, and the two are joined here.",
          "在章纲或卷纲里写下让读者等着看的事，再在后面某章的“兑现”里选上它，两头就会在这里连起来。",
        )}
      </Empty>
    );
  }
  const order = Object.keys(standings());
  const shown = promises
    .filter(({ status }) => withPaid || status !== "paid")
    .sort((one, other) => order.indexOf(one.status) - order.indexOf(other.status));
  const place = (at: Promised["made"], lacking: string) =>
    at ? (
      <button type="button" className="link" onClick={() => open(at.id)}>
        {at.caption}
      </button>
    ) : (
      lacking
    );
  return (
    <>
      <CheckField
        label={say("Show those paid off", "显示已兑现的")}
        hint={say(
          "This goes by the outlines. The audit checks that the text keeps to them.",
          "这里以大纲为准；正文有没有照着写，由审稿核对。",
        )}
        value={withPaid}
        onChange={setWithPaid}
      />
      <Paged items={shown}>
        {({ text, made, paid, status }) => (
          <li key={`${made?.id} ${paid?.id} ${text}`} className="row">
            <div className="grow">
              <p className="serif">{text}</p>
              <p className="muted small">
                {place(made, say("not promised", "未许下"))} → {place(paid, say("no payoff planned", "还没安排兑现"))}
              </p>
            </div>
            <Badge tone={standings()[status][1]}>{standings()[status][0]}</Badge>
          </li>
        )}
      </Paged>
    </>
  );
}
