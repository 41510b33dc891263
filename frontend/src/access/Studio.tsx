import { useMutation, useQuery } from "@tanstack/react-query";
import { api, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { formatTime, say } from "@/app/language";
import { type Bound, CommittedNumber } from "@/ui/committed";
import { Failure, Warnings } from "@/ui/feedback";
import { Section } from "@/ui/Section";
import { Table } from "@/ui/Table";

export function Studio({ audits }: { audits: Bound<number> }) {
  const { data, error } = useQuery({ queryKey: ["jobs", "studio"], queryFn: () => reply(api.GET("/studio")) });
  const limit = useMutation({
    mutationFn: (body: Schemas["ProviderLimit"]) => reply(api.PUT("/studio/limit", { body })),
  });
  const shared = data?.database === "postgresql";
  if (!error && !shared && !data?.providers.length) return null;
  return (
    <Section
      title={shared ? say("Workers and limits", "工作进程与并发") : say("Limits", "并发上限")}
      hint={say(
        "If a provider keeps saying that it is busy, limit the calls that are made to it at once. 0 is no limit.",
        "服务商经常提示限流时，可以限制同时发给它的请求数。0 为不限。",
      )}
    >
      <Failure error={error} />
      <Warnings of={data?.warnings} />
      <div className="columns">
        {data?.providers.map(({ provider, at_once }) => (
          <CommittedNumber
            key={provider}
            label={provider}
            value={at_once}
            onChange={(most) => limit.mutate({ provider, at_once: most })}
          />
        ))}
        {shared && (
          <CommittedNumber label={say("Audits at once in each worker", "每个工作进程同时审稿数")} {...audits} />
        )}
      </div>
      <Table
        head={[say("Worker", "工作进程"), say("Since", "启动于"), say("Jobs running", "进行中的任务")]}
        rows={(data?.workers ?? []).map(({ id, started_at, running }) => [id, formatTime(started_at), running])}
      />
    </Section>
  );
}
