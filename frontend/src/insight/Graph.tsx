import { useMemo, useState } from "react";
import { count, say } from "@/app/language";
import { Section } from "@/ui/Section";
import { Cite, COLOURS, Legend } from "./Chart";
import { HEIGHT, placePeople, WIDTH } from "./layout";
import type { Report } from "./report";
import { ToBible } from "./Timelines";

type Tie = Report["graph"]["ties"][number];

const MOST_LABELLED = 12;

export function Graph({ graph }: Pick<Report, "graph">) {
  const places = useMemo(() => placePeople(graph), [graph]);
  const [picked, setPicked] = useState("");
  const person = graph.people.find(({ name }) => name === picked) ?? graph.people[0];
  if (!person)
    return (
      <ToBible title={say("Nobody to draw yet", "还画不出人物关系")}>
        {say("Add the characters to the bible, with their aliases.", "请在设定里添加人物和他们的别名。")}
      </ToBible>
    );
  const own = graph.ties.filter(({ people }) => people.includes(person.name)).sort((a, b) => b.weight - a.weight);
  const heaviest = Math.max(1, ...graph.ties.map(({ weight }) => weight));
  const guessed = say(
    "The bible has no characters, so these names are guessed from the text. Add them there for a truer picture.",
    "设定里还没有人物，这些名字是从正文里猜的。补上人物和别名，图会更准。",
  );
  const hint = say(
    "Choose someone to see their ties. A thicker line is more paragraphs shared.",
    "点一个人看他的关系。线越粗，同段出现越多。",
  );
  return (
    <Section title={say("Relationships", "人物关系")} hint={graph.discovered ? guessed : hint}>
      <div className="beside">
        <figure className="plot card">
          <div className="graph" style={{ aspectRatio: WIDTH / HEIGHT }}>
            <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
              {graph.ties.map((tie) => {
                const [one, other] = tie.people.map((name) => places.get(name));
                if (!one || !other) return null;
                const stage = own.includes(tie) && tie.stages.at(-1)?.text.slice(0, MOST_LABELLED);
                return (
                  <g key={tie.people.join()} data-lit={own.includes(tie)}>
                    <line
                      {...{ x1: one.x, y1: one.y, x2: other.x, y2: other.y }}
                      stroke={tie.stages.length ? COLOURS.amber : COLOURS.green}
                      strokeWidth={1 + 5 * (tie.weight / heaviest)}
                    />
                    <text x={(one.x + other.x) / 2} y={(one.y + other.y) / 2}>
                      {stage}
                    </text>
                  </g>
                );
              })}
            </svg>
            {[...places.values()].map(({ name, x, y, radius }) => (
              <button
                key={name}
                type="button"
                aria-pressed={name === person.name}
                style={{
                  left: `${(100 * x) / WIDTH}%`,
                  top: `${(100 * y) / HEIGHT}%`,
                  width: 2 * radius,
                  height: 2 * radius,
                }}
                onClick={() => setPicked(name)}
              >
                <span>{name}</span>
              </button>
            ))}
          </div>
          <Legend
            of={{
              [say("Stated in the bible or ledger", "设定或台账里写明的关系")]: COLOURS.amber,
              [say("Only named together", "仅同段出现")]: COLOURS.green,
            }}
          />
        </figure>
        <aside className="card stack" aria-label={person.name}>
          <div className="stack tight">
            <strong>
              {person.name} <span className="muted small">{count(person.chapters, "chapter", "章")}</span>
            </strong>
            <Cite spot={person.first} />
          </div>
          {own.map((tie) => (
            <TieLines key={tie.people.join()} tie={tie} other={tie.people.find((name) => name !== person.name)} />
          ))}
        </aside>
      </div>
    </Section>
  );
}

function TieLines({ tie: { weight, stages, last }, other }: { tie: Tie; other?: string }) {
  return (
    <div className="stack tight">
      <h3>
        {other} · {count(weight, "shared paragraph", "段同场")}
      </h3>
      {stages.length > 0 && <p className="small">{stages.map(({ text }) => text).join(" → ")}</p>}
      <Cite spot={stages.at(-1)?.spot ?? null} />
      <Cite spot={last} />
    </div>
  );
}
