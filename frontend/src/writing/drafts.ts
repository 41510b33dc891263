/** Drafts in progress, by chapter. They live outside React, so the author can look at other chapters meanwhile. */
import { create } from "zustand";
import { api, inChapter, readEvents } from "@/api/client";
import { ApiError, unreachable } from "@/api/errors";
import type { DraftRequest } from "@/api/types";
import { chapterChangesSent } from "@/contents/useChangeChapter";
import type { OpenChapter } from "@/desk/OpenChapter";
import { withdraw } from "@/paste/useAsking";
import { forget, remember } from "./awaited";

export interface Draft {
  /** Present while the draft is running. */
  stop?: () => void;
  preview: string;
  status?: { kind: string; detail: string };
  hints: string[];
  error?: { code: string; message: string };
}

type DraftEvent =
  | { event: "start"; hints: string[] }
  | { event: "status"; kind: string; detail: string }
  | { event: "text"; text: string }
  | { event: "reset" }
  | { event: "done"; warnings: string[] }
  | { event: "error"; error: NonNullable<Draft["error"]> };

export const NO_DRAFT: Draft = { preview: "", hints: [] };

export const useDrafts = create<Record<string, Draft>>(() => ({}));

function changesOf(draft: Draft, event: DraftEvent): Partial<Draft> {
  switch (event.event) {
    case "start":
      return { hints: event.hints };
    case "status":
      return { status: event };
    case "text":
      return { preview: draft.preview + event.text, status: undefined };
    case "reset":
      return { preview: "" };
    case "done":
      return { hints: [...draft.hints, ...event.warnings] };
    case "error":
      return { error: event.error };
  }
}

/** Stream a draft; resolves to whether it ended without an error. The server saves it: the preview is only shown. */
export async function writeDraft({ book, chapter, sync }: OpenChapter, body: DraftRequest): Promise<boolean> {
  const stopper = new AbortController();
  let draft: Draft = NO_DRAFT;
  const update = (changes: Partial<Draft>) => {
    draft = { ...draft, ...changes };
    useDrafts.setState({ [chapter.id]: draft });
  };
  update({ stop: () => stopper.abort() });
  try {
    if (!(await sync.save())) throw sync.status.getState().error ?? unreachable();
    await chapterChangesSent();
    sync.beginDraft();
    const options = { ...inChapter(book.name, chapter.id), body, signal: stopper.signal, parseAs: "stream" } as const;
    for await (const event of readEvents<DraftEvent>(api.POST("/books/{book}/chapters/{n}/draft", options))) {
      update(changesOf(draft, event));
      if (draft.status?.kind === "paste") await remember(chapter.id, { requestId: draft.status.detail, body });
      else if (event.event === "text") forget(chapter.id);
    }
  } catch (error) {
    if (error instanceof ApiError) update({ error });
    else if (!stopper.signal.aborted) throw error;
  } finally {
    if (stopper.signal.aborted && draft.status?.kind === "paste") await withdraw(draft.status.detail);
    await sync.endDraft();
    update({ stop: undefined, preview: "", status: undefined });
  }
  return !draft.error;
}
