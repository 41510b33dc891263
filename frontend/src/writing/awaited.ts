/** Drafts that wait for a pasted reply. The browser remembers them, because a reload ends the call that was waiting. */
import { api } from "@/api/client";
import { ApiError } from "@/api/errors";
import type { DraftRequest } from "@/api/types";
import { withdraw } from "@/paste/useAsking";

export interface Awaited {
  requestId: string;
  body: DraftRequest;
}

const keyOf = (chapterId: string) => `inkledger.awaited.${chapterId}`;

const recall = (chapterId: string): Awaited | null => JSON.parse(localStorage.getItem(keyOf(chapterId)) ?? "null");

export const forget = (chapterId: string) => localStorage.removeItem(keyOf(chapterId));

/** It takes the place of the chapter's earlier request, if that was another. */
export async function remember(chapterId: string, awaited: Awaited) {
  const earlier = recall(chapterId);
  localStorage.setItem(keyOf(chapterId), JSON.stringify(awaited));
  if (earlier && earlier.requestId !== awaited.requestId) await withdraw(earlier.requestId);
}

/** The chapter's draft whose reply may still come, or has come and is unused. */
export async function stillAwaited(chapterId: string): Promise<Awaited | null> {
  const awaited = recall(chapterId);
  try {
    if (awaited) await api.GET("/paste/{request_id}", { params: { path: { request_id: awaited.requestId } } });
    return awaited;
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "no_such_request")) throw error;
    if (recall(chapterId)?.requestId === awaited?.requestId) forget(chapterId);
    return null;
  }
}
