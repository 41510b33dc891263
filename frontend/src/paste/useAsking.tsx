import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { api } from "@/api/client";
import { ApiError } from "@/api/errors";
import { SHOWN_IN_PLACE } from "@/api/queries";
import { say } from "@/app/language";
import { saveFirst } from "@/sync/chapters";
import { Button } from "@/ui/Button";
import { Failure } from "@/ui/feedback";

const POLL_MS = 700;

const isGivenUp = (error: unknown) => error instanceof ApiError && error.code === "no_such_request";

/** Takes a request off the list once nothing waits for it, or a reply pasted there would go nowhere. */
export async function withdraw(request_id: string) {
  try {
    await api.DELETE("/paste/{request_id}", { params: { path: { request_id } } });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
  }
}

/** Makes a request again while it waits for a pasted reply. Throws once the author stops, or gives that request up. */
export async function answered<Data>(ask: () => Promise<Data>, signal: AbortSignal, onWait?: () => void) {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "awaiting_paste")) throw error;
      onWait?.();
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      const request_id = String(error.fields.request_id);
      if (signal.aborted) await withdraw(request_id);
      await api.GET("/paste/{request_id}", { params: { path: { request_id } }, signal });
    }
  }
}

/** A model call on the saved text, which can be stopped. `progress` shows how it stands, or why it failed. */
export function useAsking<Data, Input = void>(ask: (input: Input, signal: AbortSignal) => Promise<Data>) {
  const stopper = useRef(new AbortController());
  const [byPaste, setByPaste] = useState(false);
  const asking = useMutation({
    meta: SHOWN_IN_PLACE,
    async mutationFn(input: Input) {
      stopper.current = new AbortController();
      const { signal } = stopper.current;
      setByPaste(false);
      await saveFirst();
      return answered(
        () => ask(input, signal),
        signal,
        () => setByPaste(true),
      );
    },
  });
  const progress = asking.isPending ? (
    <div className="row muted" role="status">
      <span className="busy-dot" />
      <span className="grow">
        {byPaste ? say("Waiting for your pasted reply", "等待你粘贴回复") : say("The model is working", "模型正在想")}
      </span>
      <Button small onClick={() => stopper.current.abort()}>
        {say("Stop", "停止")}
      </Button>
    </div>
  ) : isGivenUp(asking.error) ? (
    <p className="muted">{asking.error?.message}</p>
  ) : (
    <Failure error={stopper.current.signal.aborted ? null : asking.error} />
  );
  return { ask: asking.mutate, busy: asking.isPending, data: asking.data, reset: asking.reset, progress };
}
