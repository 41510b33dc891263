/** Rewrites that wait for the author's word, by chapter. They are paid for, so they outlive a reload. */

import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import type { Schemas } from "@/api/types";
import type { Highlight } from "@/editor/highlights";

export type Attempt = Schemas["Revision"];

interface Attempts {
  attempts: Attempt[];
  tint: Highlight[];
}

// Not in local storage, whose room is kept for unsaved text.
export const useAttempts = create<Record<string, Attempts | undefined>>()(
  persist(() => ({}), { name: "inkledger.attempts", storage: createJSONStorage(() => sessionStorage) }),
);

export const addAttempt = (chapterId: string, attempt: Attempt, tint: Highlight[]) =>
  useAttempts.setState((all) => ({ [chapterId]: { tint, attempts: [...(all[chapterId]?.attempts ?? []), attempt] } }));

export const dropAttempts = (chapterId: string) => useAttempts.setState({ [chapterId]: undefined });
