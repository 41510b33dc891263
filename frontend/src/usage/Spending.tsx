import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { ForOwner } from "@/access/access";
import { api, reply } from "@/api/client";
import type { Answer } from "@/api/types";
import { count, formatMoney, formatNumber, say } from "@/app/language";
import { bookPath, chapterPath } from "@/app/routes";
import { roleLabel } from "@/settings/roles";
import { Button } from "@/ui/Button";
import { CommittedNumber } from "@/ui/committed";
import { Callout, Loaded } from "@/ui/feedback";
import { Paged } from "@/ui/Paged";
import { Section } from "@/ui/Section";
import { useJobs } from "./Jobs";

type Usage = Answer<"/usage">;
type Share = Usage["books"][number] & { href?: string };

const SHOWN_AT_FIRST = 15;

export function Spending({ book, days }: { book?: string; days: number }) {
  const usage = useQuery({
    queryKey: ["usage", book, days],
    queryFn: () => reply(api.GET("/usage", { params: { query: { book, days } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={usage}>
      {(usage) => (
        <>
          <ForOwner>
            <Cap {...usage} />
          </ForOwner>
          <Spent usage={usage} book={book} />
        </>
      )}
    </Loaded>
  );
}

function Cap({ today, daily_cap, currency }: Usage) {
  const change = useMutation({
    mutationFn: (daily_cap: number) => reply(api.PUT("/settings", { body: { daily_cap } })),
  });
  const resume = useMutation({ mutationFn: () => reply(api.POST("/usage/resume")) });
  const paused = useJobs().data?.jobs.filter(({ capped }) => capped).length;
  const [spent, cap] = [formatMoney(today, currency), formatMoney(daily_cap, currency)];
  return (
    <Section
      title={say("Today, in all books", "今天（所有书）")}
      hint={say(
        "At the cap, background work pauses and waits for you. Nothing is lost.",
        "到达上限后，后台任务会暂停等你处理，已做的不会丢。",
      )}
    >
      <div className="cap">
        <div className="stack tight">
          <p>
            {daily_cap
              ? say(`${spent} of ${cap}`, `已用 ${spent}，上限 ${cap}`)
              : say(`${spent}, with no cap`, `已用 ${spent}，未设上限`)}
          </p>
          {daily_cap > 0 && <progress aria-label={say("Share of the cap", "已用比例")} max={daily_cap} value={today} />}
        </div>
        <CommittedNumber
          label={say("Daily cap (0 for none)", "每日上限（0 为不限）")}
          value={daily_cap}
          onChange={change.mutate}
        />
      </div>
      {!!paused && (
        <Callout tone="medium">
          <div className="row">
            <p className="grow">
              {say(
                `The cap has paused ${count(paused, "job", "")}. Raise it, or wait until tomorrow; then resume.`,
                `有 ${paused} 个任务因上限暂停。调高上限或等到明天，再点继续。`,
              )}
            </p>
            <Button small disabled={resume.isPending} onClick={() => resume.mutate()}>
              {say("Resume all", "全部继续")}
            </Button>
          </div>
        </Callout>
      )}
    </Section>
  );
}

function Spent({ usage: { lines, books, chapters, cost, currency }, book }: { usage: Usage; book?: string }) {
  const roles = lines.map((line) => ({
    ...line,
    key: line.role + line.model,
    label: `${roleLabel(line.role)} · ${line.model}`,
  }));
  const parts = (book ? chapters.toReversed() : books).map(({ key, label, ...sums }) => ({
    ...sums,
    key,
    label: label ?? (book ? say("Not of one chapter", "不属于某一章") : say("Not of any book here", "不属于现有的书")),
    href: key === null ? undefined : book ? chapterPath(book, key) : bookPath(key, "usage"),
  }));
  const total = formatMoney(cost, currency);
  return (
    <Section title={say(`Spent: ${total}`, `共花费 ${total}`)}>
      {lines.some(({ unpriced }) => unpriced) && (
        <Callout tone="medium">
          {say(
            "A model has no price, so its calls count towards neither these sums nor the cap. Give it one in the settings.",
            "有的模型没有价格，它的调用不计入花费和上限。可在“设置”里填写。",
          )}
        </Callout>
      )}
      {lines.length ? (
        <>
          <Shares title={say("By role", "按角色")} shares={roles} currency={currency} />
          <Shares
            title={book ? say("By chapter", "按章") : say("By book", "按书")}
            shares={parts}
            currency={currency}
          />
        </>
      ) : (
        <p className="muted">
          {say(
            "No model was called in this time. Draft or audit a chapter, and its cost appears here.",
            "这段时间没有调用模型。起草或审稿之后，花费会列在这里。",
          )}
        </p>
      )}
    </Section>
  );
}

function Shares({ title, shares, currency }: { title: string; shares: Share[]; currency: string }) {
  const priced = shares.some(({ cost }) => cost);
  const size = (share: Share) => (priced ? share.cost : share.input_tokens + share.output_tokens);
  const most = Math.max(...shares.map(size)) || 1;
  return (
    <div className="shares">
      <h3>{title}</h3>
      <Paged items={shares} first={SHOWN_AT_FIRST}>
        {(share) => {
          const [sent, received] = [formatNumber(share.input_tokens), formatNumber(share.output_tokens)];
          return (
            <li key={share.key}>
              <span className="clip">{share.href ? <Link href={share.href}>{share.label}</Link> : share.label}</span>
              <i style={{ width: `${(100 * size(share)) / most}%` }} />
              <span className="muted small">
                {count(share.calls, "call", "次")} ·{" "}
                {say(`${sent} tokens in, ${received} out`, `输入 ${sent}，输出 ${received} token`)}
              </span>
              <span>{share.unpriced && !share.cost ? "–" : formatMoney(share.cost, currency)}</span>
            </li>
          );
        }}
      </Paged>
    </div>
  );
}
