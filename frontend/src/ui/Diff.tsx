import { useMemo } from "react";
import { differences, type Piece } from "@/text/differences";

const TAGS = { keep: "span", delete: "del", insert: "ins" } as const;

export function Diff({ before, after }: { before: string; after: string }) {
  return <Pieces of={useMemo(() => differences(before, after), [before, after])} />;
}

export function Pieces({ of }: { of: readonly Piece[] }) {
  return (
    <p className="diff">
      {of.map(({ op, text }, index) => {
        const Tag = TAGS[op];
        // biome-ignore lint/suspicious/noArrayIndexKey: the pieces have no identity but their order
        return <Tag key={index}>{text}</Tag>;
      })}
    </p>
  );
}
