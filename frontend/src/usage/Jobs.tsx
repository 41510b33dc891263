import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "wouter";
import { useAccess } from "@/access/access";
import { api, reply } from "@/api/client";
import type { Answer } from "@/api/types";
import { formatTime, say } from "@/app/language";
import { bookPath, chapterPath } from "@/app/routes";
import { Button } from "@/ui/Button";
import { Badge, Loaded, type Tone } from "@/ui/feedback";
import { CheckField } from "@/ui/fields";
import { Paged } from "@/ui/Paged";
import { Section } from "@/ui/Section";

type Job = Answer<"/jobs">["jobs"][number];
type State = Job["state"];

const TONES: Partial<Record<State, Tone>> = { running: "good", waiting: "low", paused: "medium", failed: "high" };

export const stateLabels = (): Record<State, string> => ({
  queued: say("Queued", "排队中"),
  running: say("Running", "进行中"),
  waiting: say("Waiting for a pasted reply", "等待粘贴回复"),
  paused: say("Paused", "已暂停"),
  failed: say("Failed", "失败"),
  done: say("Done", "已完成"),
  cancelled: say("Cancelled", "已取消"),
});

export const isOver = (state: State) => state === "done" || state === "cancelled";

export const useJobs = (book?: string, finished = false) =>
  useQuery({
    queryKey: ["jobs", book, finished],
    queryFn: () => reply(api.GET("/jobs", { params: { query: { book, finished } } })),
  });

export function Jobs({ book }: { book?: string }) {
  const [finished, setFinished] = useState(false);
  const none = say(
    "Nothing is running or waiting. Audits, reports and syncs appear here when you ask for them.",
    "没有进行中或等待中的任务。发起审稿、洞察或同步后，会出现在这里。",
  );
  return (
    <Section title={say("Background jobs", "后台任务")}>
      <Loaded query={useJobs(book, finished)}>
        {({ jobs }) =>
          jobs.length ? (
            <Paged items={jobs}>{(job) => <JobLine key={job.id} job={job} named={!book} />}</Paged>
          ) : (
            <p className="muted">{none}</p>
          )
        }
      </Loaded>
      <CheckField label={say("Show finished jobs too", "也显示已结束的")} value={finished} onChange={setFinished} />
    </Section>
  );
}

function JobLine({ job, named }: { job: Job; named: boolean }) {
  const subject = [named && job.book_title, job.chapter_label, job.total && `${job.done} / ${job.total}`];
  return (
    <li className="job stack tight">
      <div className="row">
        <Badge tone={TONES[job.state]}>{stateLabels()[job.state]}</Badge>
        <Link className="grow clip" href={job.chapter_id ? chapterPath(job.book, job.chapter_id) : bookPath(job.book)}>
          {[job.label, ...subject].filter(Boolean).join(" · ")}
        </Link>
        <span className="muted small">{formatTime(job.finished_at ?? job.started_at ?? job.not_before)}</span>
        <JobButtons {...job} />
      </div>
      {job.message && <p className="muted small">{job.message}</p>}
    </li>
  );
}

export function JobButtons({ book, id, state }: Pick<Job, "book" | "id" | "state">) {
  const own = { params: { path: { book, job_id: id } } };
  const cancel = useMutation({ mutationFn: () => reply(api.DELETE("/books/{book}/jobs/{job_id}", own)) });
  const resume = useMutation({ mutationFn: () => reply(api.POST("/books/{book}/jobs/{job_id}/resume", own)) });
  const { writes } = useAccess();
  if (isOver(state) || !writes) return null;
  return (
    <>
      {(state === "paused" || state === "failed") && (
        <Button small disabled={resume.isPending} onClick={() => resume.mutate()}>
          {state === "paused" ? say("Resume", "继续") : say("Try again", "重试")}
        </Button>
      )}
      <Button small disabled={cancel.isPending} onClick={() => cancel.mutate()}>
        {state === "failed" ? say("Dismiss", "收起") : say("Cancel", "取消")}
      </Button>
    </>
  );
}
