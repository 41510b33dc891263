import { api, inChapter } from "@/api/client";
import type { Schemas } from "@/api/types";
import { useChange } from "@/api/useChange";
import { useBook } from "@/app/book";
import { say } from "@/app/language";

export const inVolume = (book: string, volume: string) => ({ params: { path: { book, volume } } });

export type Arrangement =
  | { chapter: string; move: Schemas["Move"] }
  | { chapter: string; into: string }
  | { volume: string; before: string | null };

/** Moves a chapter or a volume, as one change that can be undone. */
export function useArrange(sequel?: Parameters<typeof useChange<Schemas["Changed"], Arrangement>>[2]) {
  const { name } = useBook();
  const send = (wanted: Arrangement): Promise<{ data?: Schemas["Changed"] }> => {
    if ("volume" in wanted) {
      const body = { before: wanted.before };
      return api.POST("/books/{book}/volumes/{volume}/move", { ...inVolume(name, wanted.volume), body });
    }
    if ("into" in wanted) {
      const body = { chapters: [wanted.chapter] };
      return api.POST("/books/{book}/volumes/{volume}/chapters", { ...inVolume(name, wanted.into), body });
    }
    return api.POST("/books/{book}/chapters/{n}/move", { ...inChapter(name, wanted.chapter), body: wanted.move });
  };
  return useChange(send, say("Moved.", "已移动。"), sequel);
}
