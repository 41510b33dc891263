import { useState } from "react";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/feedback";
import { Paged } from "@/ui/Paged";
import { Section } from "@/ui/Section";
import { Tabs } from "@/ui/Tabs";
import { Cite, COLOURS, Legend } from "./Chart";
import { type Link, type PartProps, percent, type Range } from "./report";
import { Ranks } from "./Timelines";

const kinds = (): Record<Link["kind"], [label: string, colour: string]> => ({
  foreshadow: [say("Foreshadow paid", "伏笔回收"), COLOURS.green],
  conflict: [say("Contradiction", "前后矛盾"), COLOURS.red],
  return: [say("Return", "久别再现"), COLOURS.blue],
  echo: [say("Same words", "同一句话"), COLOURS.amber],
  meaning: [say("Same matter", "内容相近"), "var(--muted)"],
});

const keyOf = ({ kind, name, earlier, later }: Link) => [kind, name, earlier.at, later.at, later.quote].join();

export function Arcs({ report: { links, reading_power }, range }: PartProps) {
  const [kind, setKind] = useState<Link["kind"] | "all">("all");
  const [[pointed, picked], setMarks] = useState(["", ""]);
  if (!links.length)
    return (
      <Empty title={say("No distant links yet", "还没有远章呼应")}>
        <p>
          {say(
            "Keep writing. They appear when a foreshadow pays off, someone returns, or words come back chapters later.",
            "接着写吧。伏笔回收、故人重来、旧话重提时，这里会画出连线。",
          )}
        </p>
      </Empty>
    );
  const whole: Range = [1, reading_power.at(-1)?.chapter ?? 1];
  const touches = (link: Link) => [link.earlier, link.later].some(({ at }) => (at || 1) >= range[0] && at <= range[1]);
  const shown = links.filter((link) => touches(link) && (kind === "all" || link.kind === kind));
  const present = Object.entries(kinds()).filter(([name]) => links.some((link) => link.kind === name));
  const only = shown.filter((link) => keyOf(link) === picked);
  const longest = Math.max(1, ...shown.map(({ earlier, later }) => later.at - earlier.at));
  const lit = pointed || (only.length ? picked : "");
  return (
    <Section
      title={say("Links between distant chapters", "远章呼应")}
      hint={say(
        "Click an arc to see both ends. All of them are listed below.",
        "点一条弧线看两头的原文；下方也逐条列出。",
      )}
    >
      <Tabs
        of={{ all: say("All", "全部"), ...Object.fromEntries(present.map(([name, [label]]) => [name, label])) }}
        value={kind}
        onChange={setKind}
      />
      <figure className="plot card">
        <svg className="arcs" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {shown.map((link) => {
            const [from, to] = [percent(link.earlier.at + 0.5, whole), percent(link.later.at + 0.5, whole)];
            const height = 10 + (88 * (link.later.at - link.earlier.at)) / longest;
            const [key, d] = [keyOf(link), `M${from} 100A${(to - from) / 2} ${height} 0 0 1 ${to} 100`];
            return (
              // biome-ignore lint/a11y/noStaticElementInteractions: the list below reaches the same by keyboard
              <g
                key={key}
                data-lit={lit ? key === lit : undefined}
                onClick={() => setMarks([key, key])}
                onPointerEnter={() => setMarks([key, picked])}
                onPointerLeave={() => setMarks(["", picked])}
              >
                <path d={d} stroke={kinds()[link.kind][1]} />
                <path d={d} className="reach" />
              </g>
            );
          })}
        </svg>
        <Ranks range={whole} />
        <Legend of={Object.fromEntries(present.map(([, own]) => own))} />
      </figure>
      <Paged items={only.length ? only : shown}>
        {(link) => (
          <li key={keyOf(link)} className="stack tight">
            <h3>{[kinds()[link.kind][0], link.name].filter(Boolean).join(" · ")}</h3>
            <Cite spot={link.earlier} />
            <Cite spot={link.later} />
          </li>
        )}
      </Paged>
      {only.length > 0 && <Button onClick={() => setMarks(["", ""])}>{say("Show all", "显示全部")}</Button>}
    </Section>
  );
}
