import { create } from "zustand";

export type PanelName =
  "notes" | "plan" | "revise" | "assistant" | "stuck" | "facts" | "context" | "search" | "prose" | "history";

interface Layout {
  /** Focus mode. */
  sidesHidden: boolean;
  panel: PanelName;
  /** The panels that have been opened, the latest first. */
  recent: PanelName[];
}

/** How the desk is arranged. It stays so from chapter to chapter. */
export const useLayout = create<Layout>(() => ({ sidesHidden: false, panel: "notes", recent: [] }));

export const showPanel = (panel: PanelName) =>
  useLayout.setState(({ recent }) => ({ panel, sidesHidden: false, recent: [...new Set([panel, ...recent])] }));

export const toggleSides = () => useLayout.setState(({ sidesHidden }) => ({ sidesHidden: !sidesHidden }));
