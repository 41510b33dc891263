import { Line } from "recharts";
import { ForWriters } from "@/access/access";
import { count, say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Badge, Empty } from "@/ui/feedback";
import { Section } from "@/ui/Section";
import { Chart, Cite, COLOURS, line, MOST_POINTS, nearest, Stepper } from "./Chart";
import { binned, type PartProps, type Report, within } from "./report";

type Reader = Report["readers"][number];
type Response = Reader["responses"][number];

const COLOUR = { casual: COLOURS.green, picky: COLOURS.amber, writer: COLOURS.blue };

const names = () => ({
  casual: say("Casual reader", "休闲读者"),
  picky: say("Picky reader", "老书虫"),
  writer: say("Fellow writer", "同行"),
});

export function Readers({ report: { readers }, range, chosen, onChoose, onAsk }: PartProps & { onAsk: () => void }) {
  if (!readers.length)
    return (
      <Empty title={say("Nobody has read it yet", "还没有读者读过")}>
        <p>
          {say(
            "A model plays a casual reader, a picky one and a fellow writer, and each says where they would stop. You see the price first.",
            "模型会扮演休闲读者、老书虫和同行，各自说出会在哪一句弃书。开始前会先告诉你费用。",
          )}
        </p>
        <ForWriters>
          <Button look="primary" onClick={onAsk}>
            {say("Invite the readers…", "请读者来读…")}
          </Button>
        </ForWriters>
      </Empty>
    );
  const byRank = new Map(readers.flatMap(({ responses }) => responses.map((one) => [one.chapter, one] as const)));
  const read = [...byRank.values()].sort((one, other) => one.chapter - other.chapter);
  const points = binned(within(read, range), {}, MOST_POINTS).map((point, index, all) => {
    const run = [point.chapter, (all[index + 1]?.chapter ?? range[1] + 1) - 1] as const;
    const urge = ({ responses }: Reader) => binned(within(responses, run), { urge: (one) => one.urge }, 1)[0]?.urge;
    return { ...point, ...Object.fromEntries(readers.map((one) => [one.reader, urge(one)])) };
  });
  const shown = nearest(read, chosen)?.chapter ?? 0;
  const title = say("The urge to read on", "追读意愿");
  return (
    <>
      <Section
        title={say("Where they would stop", "他们会在哪里弃书")}
        hint={say("A model plays these readers. Take them as a second opinion.", "三位读者由模型扮演，仅供参考。")}
      >
        <div className="columns">
          {readers.map((reader) => (
            <Verdict key={reader.reader} {...reader} />
          ))}
        </div>
      </Section>
      <div className="beside">
        <Section title={title} hint={say("Only the chapters that they have read.", "只画出他们读过的章。")}>
          <Chart
            label={title}
            points={points}
            domain={[0, 10]}
            legend={Object.fromEntries(readers.map(({ reader }) => [names()[reader], COLOUR[reader]]))}
            chosen={shown}
            onChoose={onChoose}
          >
            {readers.map(({ reader }) => (
              <Line key={reader} dataKey={reader} name={names()[reader]} {...line(COLOUR[reader])} />
            ))}
          </Chart>
        </Section>
        <aside className="card stack" aria-label={say("The chosen chapter", "所选章节")}>
          <Stepper lines={read} chosen={shown} onChoose={onChoose} />
          {readers.map(({ reader, responses }) => (
            <Remark key={reader} name={names()[reader]} response={responses.find((one) => one.chapter === shown)} />
          ))}
        </aside>
      </div>
    </>
  );
}

function Verdict({ reader, stop, responses }: Reader) {
  const stays = say(
    `Did not stop in the ${count(responses.length, "chapter", "")} read.`,
    `读过的 ${responses.length} 章里没有弃书。`,
  );
  const silent = say("Gave no answer that the text bears out.", "给出的回答在正文里都找不到依据。");
  return (
    <article className="card stack tight">
      <div className="row">
        <strong className="grow">{names()[reader]}</strong>
        {stop && <Badge tone="high">{say("Stops", "弃书")}</Badge>}
      </div>
      <p className={stop ? "" : "muted"}>{stop?.reason ?? (responses.length ? stays : silent)}</p>
      <Cite spot={stop} />
    </article>
  );
}

function Remark({ name, response }: { name: string; response?: Response }) {
  if (!response) return null;
  return (
    <div className="stack tight">
      <h3>
        {name} · {response.urge} {response.stops && <Badge tone="high">{say("Stops", "弃书")}</Badge>}
      </h3>
      <p className="small">{response.reason}</p>
      <Cite spot={response} />
    </div>
  );
}
