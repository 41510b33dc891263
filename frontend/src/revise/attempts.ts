/** Rewrites that wait for the author's word, by chapter. They are paid for, so they outlive the panel. */
import { create } from "zustand";
import type { Schemas } from "@/api/types";
import type { Highlight } from "@/editor/highlights";

export type Attempt = Schemas["Revision"];

interface Attempts {
  attempts: Attempt[];
  tint: Highlight[];
}

export const useAttempts = create<Record<string, Attempts | undefined>>(() => ({}));

export const addAttempt = (chapterId: string, attempt: Attempt, tint: Highlight[]) =>
  useAttempts.setState((all) => ({ [chapterId]: { tint, attempts: [...(all[chapterId]?.attempts ?? []), attempt] } }));

export const dropAttempts = (chapterId: string) => useAttempts.setState({ [chapterId]: undefined });
