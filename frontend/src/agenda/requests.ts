import { useMutation } from "@tanstack/react-query";
import { toast } from "sonner";
import { api, reply } from "@/api/client";
import { queryClient, SHOWN_IN_PLACE } from "@/api/queries";
import type { Schemas } from "@/api/types";
import { say } from "@/app/language";

export type Ask = Schemas["AgendaAsk"];
export type Reply = Schemas["AgendaReply"];

export const propose = (body: Ask) => reply(api.POST("/agenda/propose", { body }));

export async function stepAgenda(step: "undo" | "redo") {
  try {
    await reply(api.POST(`/agenda/${step}`));
    await queryClient.invalidateQueries({ queryKey: ["agenda"] });
    toast(step === "undo" ? say("Undone.", "已撤销。") : say("Redone.", "已重做。"), {
      id: "agenda",
      action: undefined,
    });
  } catch (error) {
    toast.error((error as Error).message);
  }
}

export async function apply(body: NonNullable<Reply["plan"]>) {
  await reply(api.POST("/agenda/apply", { body }));
  const action = { label: say("Undo", "撤销"), onClick: () => void stepAgenda("undo") };
  toast(say("The agenda is updated.", "日程已更新。"), { id: "agenda", action });
}

/** The request in hand and its reply, which nothing but the author's confirmation applies. */
export const useAsking = (book?: string) =>
  useMutation({ meta: SHOWN_IN_PLACE, mutationFn: (ask: Ask) => propose({ book, ...ask }) });

export type Asking = ReturnType<typeof useAsking>;
