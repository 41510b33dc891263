import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { ForWriters } from "@/access/access";
import { api, inBook, reply } from "@/api/client";
import { SHOWN_IN_PLACE } from "@/api/queries";
import type { Answer } from "@/api/types";
import { useBook } from "@/app/book";
import { count, formatDuration, formatMoney, formatNumber, say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit } from "@/ui/Form";
import { Callout, Failure } from "@/ui/feedback";
import { CheckField } from "@/ui/fields";
import { Table } from "@/ui/Table";

/** The chapters that no model has audited: the offer to catch up on them, and its progress. */
export function CatchUp() {
  const { name, chapters } = useBook();
  const [asking, setAsking] = useState(false);
  const { data: progress, error } = useQuery({
    queryKey: ["catch-up", name],
    queryFn: () => reply(api.GET("/books/{book}/catch-up", inBook(name))),
  });
  const behind = chapters.filter(({ audit }) => !["none", "audited"].includes(audit)).length;
  if (!progress || !behind) return <Failure error={error} />;
  if (["running", "waiting"].includes(progress.state)) return <Running {...progress} />;
  const stopped = ["paused", "stopped"].includes(progress.state);
  return (
    <Callout tone={progress.message ? "medium" : "plain"}>
      <div className="row">
        <p className="grow">
          {say(
            `No model has audited the present text of ${count(behind, "chapter", "")}.`,
            `有 ${behind} 章的现稿还没让模型审过。`,
          )}{" "}
          {progress.message}
        </p>
        <ForWriters>
          <Button small onClick={() => setAsking(true)}>
            {stopped ? say("Resume…", "继续补读…") : say("Catch up…", "补读…")}
          </Button>
        </ForWriters>
      </div>
      {asking && <Offer onClose={() => setAsking(false)} />}
    </Callout>
  );
}

function Running({ done, total, failed, message }: Answer<"/books/{book}/catch-up">) {
  const { name } = useBook();
  const cancel = useMutation({ mutationFn: () => reply(api.DELETE("/books/{book}/catch-up", inBook(name))) });
  return (
    <Callout>
      <div className="row">
        <span className="grow">
          {say("Catching up", "正在补读")} {done} / {total}{" "}
          {failed > 0 && say(`(${failed} failed)`, `（${failed} 步失败）`)} {message}
        </span>
        <ForWriters>
          <Button small onClick={() => cancel.mutate()}>
            {say("Stop", "停止")}
          </Button>
        </ForWriters>
      </div>
      <progress aria-label={say("Catch-up", "补读进度")} max={total} value={done} />
    </Callout>
  );
}

function Offer({ onClose }: { onClose: () => void }) {
  const { name: book } = useBook();
  const [facts_only, setFactsOnly] = useState(false);
  const price = useQuery({
    queryKey: ["catch-up-price", book, facts_only],
    queryFn: () =>
      reply(api.GET("/books/{book}/catch-up/price", { params: { path: { book }, query: { facts_only } } })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const start = useMutation({
    meta: SHOWN_IN_PLACE,
    mutationFn: () => reply(api.POST("/books/{book}/catch-up", { ...inBook(book), body: { facts_only } })),
    onSuccess: onClose,
  });
  return (
    <Dialog title={say("Catch up on this book", "补读全书")} onClose={onClose}>
      <Form onSubmit={() => price.data && start.mutate()}>
        <p className="muted">
          {say(
            "The newest 30 chapters go first. You can keep writing, and stop at any time: nothing is paid for twice.",
            "先读最新的 30 章。期间可以照常写作，也可以随时停下，读过的不会重复付费。",
          )}
        </p>
        <CheckField
          label={say("Read the facts only, which costs less", "只记事实，不审稿（更省钱）")}
          value={facts_only}
          onChange={setFactsOnly}
        />
        {price.data && <Price {...price.data} />}
        <Failure error={price.error ?? start.error} />
        <Submit busy={price.isFetching || start.isPending} label={say("Start", "开始")} />
      </Form>
    </Dialog>
  );
}

export function Price({
  chapters,
  input_tokens,
  output_tokens,
  cost,
  currency,
  seconds,
}: Answer<"/books/{book}/catch-up/price">) {
  return (
    <Table
      head={[
        say("Chapters", "章数"),
        say("Tokens", "token 数"),
        say("Cost, about", "预计花费"),
        say("Time, about", "预计用时"),
      ]}
      rows={[
        [
          formatNumber(chapters),
          formatNumber(input_tokens + output_tokens),
          cost === null ? say("The model has no price", "模型未设价格") : formatMoney(cost, currency),
          formatDuration(seconds),
        ],
      ]}
    />
  );
}
