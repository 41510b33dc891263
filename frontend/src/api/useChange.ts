import { useMutation } from "@tanstack/react-query";
import { toast } from "sonner";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { reportAffected } from "@/notes/affected";
import { saveFirst } from "@/sync/chapters";
import { api, inBook, reply } from "./client";
import { queryClient, SHOWN_IN_PLACE } from "./queries";
import type { Schemas } from "./types";

/** Undo or redo a change: by default the book's latest. */
export async function stepHistory(book: string, step: "undo" | "redo", change_id?: string) {
  try {
    await saveFirst();
    if (step === "redo") await reply(api.POST("/books/{book}/redo", inBook(book)));
    else await reply(api.POST("/books/{book}/undo", { ...inBook(book), body: { change_id } }));
    toast.dismiss("change");
    await queryClient.invalidateQueries();
    toast(step === "undo" ? say("Undone.", "已撤销。") : say("Redone.", "已重做。"));
  } catch (error) {
    toast.error((error as Error).message);
  }
}

interface Sequel<Result> {
  after?: (result: Result) => void;
  meta?: typeof SHOWN_IN_PLACE;
}

/** For a change made from a dialog, which shows the error, and closes on success. */
export const inDialog = (close: () => void) => ({ after: close, meta: SHOWN_IN_PLACE });

/** A change to the open book, made once the text is saved. `done` is said beside an Undo button. */
export function useChange<Result extends Schemas["Changed"], Input = void>(
  request: (input: Input) => Promise<{ data?: Result }>,
  done: string,
  { after, meta }: Sequel<Result> = {},
) {
  const { name } = useBook();
  return useMutation({
    meta,
    async mutationFn(input: Input) {
      await saveFirst();
      const result = await reply(request(input));
      // Not after the page's refresh: until then, the Undo on offer would be that of the change before.
      const action = { label: say("Undo", "撤销"), onClick: () => void stepHistory(name, "undo", result.change_id) };
      toast(done, { id: "change", duration: 12_000, action });
      return result;
    },
    onSuccess(result) {
      reportAffected(name, result.affected);
      after?.(result);
    },
  });
}
