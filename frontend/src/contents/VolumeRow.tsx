import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, ChevronsDownUp, Ellipsis, Pencil, Trash2 } from "lucide-react";
import { ForWriters } from "@/access/access";
import { api } from "@/api/client";
import { useChange } from "@/api/useChange";
import { caption, useBook } from "@/app/book";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Menu } from "@/ui/Menu";
import { useDrag, useDrop } from "./dragging";
import { fold } from "./folding";
import type { Row } from "./rows";
import { type Arrangement, inVolume } from "./useArrange";
import { useVolumeDialog } from "./VolumeDialog";

interface VolumeRowProps {
  row: Extract<Row, { kind: "volume" }>;
  arrange: (wanted: Arrangement) => void;
}

export function VolumeRow({ row: { volume, size, folded }, arrange }: VolumeRowProps) {
  const { name, volumes } = useBook();
  const ids = volumes.map(({ id }) => id);
  const index = ids.indexOf(volume.id);
  const putAt = (id: string, place: number) => arrange({ volume: id, before: ids[place] ?? null });
  const drag = useDrag("volume", volume.id);
  const drop = useDrop({
    chapter: (id) => arrange({ chapter: id, into: volume.id }),
    volume: (id, half) => id !== volume.id && putAt(id, index + Number(half === "after")),
  });
  const remove = useChange(
    () => api.DELETE("/books/{book}/volumes/{volume}", inVolume(name, volume.id)),
    say("Volume removed. Its chapters stay.", "分卷已取消，章节都还在。"),
  );
  const items = [
    [Pencil, say("Rename…", "改名…"), () => useVolumeDialog.setState({ volume }), true],
    [ArrowUp, say("Move up", "整卷上移"), () => putAt(volume.id, index - 1), index > 0],
    [ArrowDown, say("Move down", "整卷下移"), () => putAt(volume.id, index + 2), index < ids.length - 1],
    [ChevronsDownUp, say("Fold all volumes", "收起所有分卷"), () => fold(name, ids, true), true],
    [Trash2, say("Remove the volume, keep its chapters", "取消分卷，保留章节"), () => remove.mutate(), true],
  ] as const;
  const Chevron = folded ? ChevronRight : ChevronDown;
  return (
    <div className="volume row" {...drag} {...drop}>
      <button
        type="button"
        className="row grow"
        aria-expanded={!folded}
        onClick={() => fold(name, [volume.id], !folded)}
      >
        <Chevron aria-hidden />
        <span className="grow clip">{caption(volume)}</span>
        <span className="size">{size}</span>
      </button>
      <ForWriters>
        <Menu icon={Ellipsis} side="left" label={say("Volume actions", "分卷操作")}>
          {items.map(([icon, label, act, possible]) => (
            <Button key={label} look="quiet" icon={icon} disabled={!possible} onClick={act}>
              {label}
            </Button>
          ))}
        </Menu>
      </ForWriters>
    </div>
  );
}
