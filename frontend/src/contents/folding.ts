import { create } from "zustand";
import { persist } from "zustand/middleware";

/** The ids of the volumes that are folded, by book. */
export const useFolded = create<Record<string, string[]>>()(persist(() => ({}), { name: "inkledger.folded" }));

export function fold(book: string, ids: readonly string[], folded: boolean) {
  const others = (useFolded.getState()[book] ?? []).filter((id) => !ids.includes(id));
  useFolded.setState({ [book]: folded ? [...others, ...ids] : others });
}
