import { useMutation } from "@tanstack/react-query";
import { ExternalLink, RefreshCw } from "lucide-react";
import { api, inBook, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { formatNumber, formatTime, say } from "@/app/language";
import { saveFirst } from "@/sync/chapters";
import { Button } from "@/ui/Button";
import { Callout, Warnings } from "@/ui/feedback";

type Status = Schemas["FeishuStatus"];

/** A queued sync that is further off than this is the timer's. */
const SOON_SECONDS = 5;

export function Standing({ status }: { status: Status }) {
  const sync = useMutation({
    async mutationFn() {
      await saveFirst();
      return reply(api.POST("/books/{book}/feishu/sync", { ...inBook(status.book), body: {} }));
    },
  });
  const timed = status.next_at && status.next_at > Date.now() / 1000 + SOON_SECONDS ? status.next_at : null;
  const busy = status.state === "running" || (status.state === "queued" && !timed);
  return (
    <section className="card stack" aria-label={say("Sync", "同步")}>
      <div className="row wrap">
        <div className="grow" role="status">
          <h2>{headline(status, busy)}</h2>
          <p className="muted small">
            {detail(status, busy)}
            {timed && !busy && say(` Next: ${formatTime(timed)}.`, `下次：${formatTime(timed)}。`)}
          </p>
        </div>
        {/^https?:/.test(status.url) && (
          <a className="button quiet" href={status.url} target="_blank" rel="noreferrer">
            <ExternalLink aria-hidden />
            {say("Open the Base", "打开多维表格")}
          </a>
        )}
        <Button look="primary" icon={RefreshCw} disabled={busy || sync.isPending} onClick={() => sync.mutate()}>
          {say("Sync now", "立即同步")}
        </Button>
      </div>
      {status.progress && (
        <progress aria-label={say("Documents", "文档")} value={status.progress[0]} max={status.progress[1]} />
      )}
      {status.failure && !busy && <Callout tone="high">{status.failure.message}</Callout>}
      {!busy && <Warnings of={status.warnings} />}
    </section>
  );
}

function headline({ rebuilding, failure, synced_at }: Status, busy: boolean) {
  if (busy) return rebuilding ? say("Rebuilding from Feishu…", "正在从飞书重建…") : say("Syncing…", "正在同步…");
  if (failure || !synced_at) return say("The sync did not finish", "同步没有完成");
  return say(`Synced ${formatTime(synced_at)}`, `${formatTime(synced_at)} 已同步`);
}

function detail({ progress, failure, synced_at, pulled, pushed }: Status, busy: boolean) {
  if (progress) {
    const [done, all] = progress.map(formatNumber);
    return say(`Document ${done} of ${all}. You can go on writing.`, `文档 ${done} / ${all}。你可以继续写作。`);
  }
  if (busy) return say("You can go on writing.", "你可以继续写作。");
  if (failure || !synced_at) return say("The next one goes on where it stopped.", "下次同步会从中断处继续。");
  if (!pulled && !pushed) return say("There was nothing to take in or send.", "没有需要读入或写出的内容。");
  const [taken, sent] = [pulled, pushed].map(formatNumber);
  return say(`Took in ${taken}, sent ${sent}.`, `读入 ${taken} 项，写出 ${sent} 项。`);
}
