/** The tree, flattened into the rows that are to be shown. */
import type { Book, Heading, Schemas } from "@/api/types";
import type { Scene } from "@/editor/scenes";

export type Volume = Book["volumes"][number];

export type Row =
  | { kind: "volume"; volume: Volume; size: number; folded: boolean }
  | { kind: "chapter"; chapter: Heading }
  | { kind: "scene"; scene: Scene }
  | { kind: "new scene" };

interface View {
  folded: readonly string[];
  open: string | undefined;
  /** Of the open chapter. */
  scenes: readonly Scene[];
}

export function treeRows({ chapters, volumes }: Pick<Book, "chapters" | "volumes">, view: View): Row[] {
  const byId = new Map(volumes.map((volume) => [volume.id, volume]));
  const rows: Row[] = [];
  let head: Extract<Row, { kind: "volume" }> | undefined;
  for (const chapter of chapters) {
    const volume = byId.get(chapter.volume_id ?? "");
    if (volume !== head?.volume) {
      head = volume && { kind: "volume", volume, size: 0, folded: view.folded.includes(volume.id) };
      if (head) rows.push(head);
    }
    if (head) head.size++;
    if (head?.folded) continue;
    rows.push({ kind: "chapter", chapter });
    if (chapter.id === view.open && view.scenes.length) {
      rows.push(...view.scenes.map((scene) => ({ kind: "scene" as const, scene })), { kind: "new scene" });
    }
  }
  return rows;
}

/** Those whose heading has the words. A number finds the chapter printed with it, then the one of that rank. */
export function chaptersMatching(chapters: readonly Heading[], typed: string): Heading[] {
  const wanted = typed.normalize("NFKC").trim().toLowerCase();
  const closeness = ({ label, title, number }: Heading) => {
    if (label.match(/\d+/)?.[0].replace(/^0+/, "") === wanted) return 3;
    if (String(number) === wanted) return 2;
    return Number(`${label} ${title}`.toLowerCase().includes(wanted));
  };
  return [3, 2, 1].flatMap((level) => chapters.filter((chapter) => closeness(chapter) === level));
}

/** One step up or down. At the edge of a volume the step is into the next one, and the order stays. */
export function stepMove(chapters: readonly Heading[], id: string, by: 1 | -1): Schemas["Move"] | null {
  const index = chapters.findIndex((chapter) => chapter.id === id);
  const neighbour = chapters[index + by];
  if (index < 0 || !neighbour) return null;
  const passes = neighbour.volume_id === chapters[index]?.volume_id;
  return passes === by > 0 ? { after: neighbour.id } : { before: neighbour.id };
}
