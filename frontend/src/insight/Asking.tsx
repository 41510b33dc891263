/** Asking for a model's part in the report, and how that request stands. */
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, inBook, reply } from "@/api/client";
import { SHOWN_IN_PLACE } from "@/api/queries";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { Price } from "@/ledger/CatchUp";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit } from "@/ui/Form";
import { Callout, Failure } from "@/ui/feedback";
import { CheckField } from "@/ui/fields";
import { isOver, JobButtons, stateLabels } from "@/usage/Jobs";

export function Progress() {
  const { name } = useBook();
  const { data: status, error } = useQuery({
    queryKey: ["jobs", name, "insight"],
    queryFn: () => reply(api.GET("/books/{book}/insight/status", inBook(name))),
  });
  if (!status?.job_id || status.state === "none" || isOver(status.state)) return <Failure error={error} />;
  const stopped = ["paused", "failed"].includes(status.state);
  return (
    <Callout tone={stopped ? "medium" : "plain"}>
      <div className="row">
        {!stopped && <span className="busy-dot" />}
        <p className="grow">
          {say("The model's reading: ", "模型阅读：")}
          {stateLabels()[status.state]}
          {status.message && ` · ${status.message}`}
        </p>
        <JobButtons book={name} id={status.job_id} state={status.state} />
      </div>
    </Callout>
  );
}

export function Offer({ onClose }: { onClose: () => void }) {
  const { name: book } = useBook();
  const [everything, setEverything] = useState(false);
  const price = useQuery({
    queryKey: ["insight-price", book, everything],
    queryFn: () => reply(api.GET("/books/{book}/insight/price", { params: { path: { book }, query: { everything } } })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const start = useMutation({
    meta: SHOWN_IN_PLACE,
    mutationFn: () => reply(api.POST("/books/{book}/insight", { ...inBook(book), body: { everything } })),
    onSuccess: onClose,
  });
  return (
    <Dialog title={say("Have a model read the book", "请模型来读这本书")} onClose={onClose}>
      <Form onSubmit={() => price.data && !price.isPlaceholderData && start.mutate()}>
        <p className="muted">
          {say(
            "It judges the first 3 chapters and the latest 10, and plays three readers. You can keep writing, and text that it has read is never paid for again.",
            "模型会评判前 3 章和最新 10 章，并扮演三位读者。期间可以照常写作，读过的文字不会重复付费。",
          )}
        </p>
        <CheckField
          label={say("Every chapter, with all vectors and long summaries", "读每一章，并补齐向量和长摘要")}
          value={everything}
          onChange={setEverything}
        />
        {price.data && <Price {...price.data} />}
        <Failure error={price.error ?? start.error} />
        <Submit busy={price.isFetching || start.isPending} label={say("Start", "开始")} />
      </Form>
    </Dialog>
  );
}
