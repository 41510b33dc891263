import { create } from "zustand";
import { persist } from "zustand/middleware";

export type Theme = "system" | "light" | "dark";

/** What this browser remembers. Everything else is kept by the server. */
interface Preferences {
  language: "zh" | "en";
  theme: Theme;
  fontSize: number;
  /** In focus mode, the line being typed stays at one height. */
  typewriter: boolean;
  /** Chinese text that is copied for a platform has its paragraphs indented. */
  indentCopies: boolean;
  welcomed: boolean;
  notesExplained: boolean;
  /** The chapter last open, by book. */
  lastChapter: Record<string, string>;
}

export const usePreferences = create<Preferences>()(
  persist(
    (): Preferences => ({
      language: navigator.language.startsWith("zh") ? "zh" : "en",
      theme: "system",
      fontSize: 18,
      typewriter: true,
      indentCopies: true,
      welcomed: false,
      notesExplained: false,
      lastChapter: {},
    }),
    { name: "inkledger.preferences" },
  ),
);
