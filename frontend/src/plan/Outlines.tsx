import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useMemo, useState } from "react";
import { Link } from "wouter";
import { Editable, ForWriters } from "@/access/access";
import { api, inBook, reply } from "@/api/client";
import type { Plan } from "@/api/types";
import { useChange } from "@/api/useChange";
import { caption, useBook } from "@/app/book";
import { say } from "@/app/language";
import { chapterPath } from "@/app/routes";
import { useChangeChapter } from "@/contents/useChangeChapter";
import { Button } from "@/ui/Button";
import { CommittedText } from "@/ui/committed";
import { Empty } from "@/ui/feedback";
import { runShortcut } from "@/ui/useShortcuts";
import { VirtualList } from "@/ui/VirtualList";
import { PlanFields } from "./PlanFields";
import { Propose } from "./Propose";
import type { Outline } from "./queries";

type Volume = Outline["volumes"][number];
type Planned = Outline["chapters"][number];
type Row = Volume | Planned;

const isVolume = (row: Row): row is Volume => "first" in row;

function rowsOf({ volumes, chapters }: Outline): Row[] {
  const waiting = new Map(volumes.map((one) => [one.id, one]));
  return chapters.flatMap((chapter) => {
    const volume = waiting.get(chapter.volume_id ?? "");
    return volume && waiting.delete(volume.id) ? [volume, chapter] : [chapter];
  });
}

const wording = ({ label, title, plan }: Row) =>
  [label, title, plan.goal, plan.promise, plan.payoff, ...plan.beats, ...plan.cast].join("\n").toLowerCase();

interface OutlinesProps {
  outline: Outline;
  chosen?: string;
  choose: (id: string) => void;
}

export function Outlines({ outline, chosen, choose }: OutlinesProps) {
  const book = useBook();
  const [sought, setSought] = useState("");
  const rows = useMemo(() => rowsOf(outline), [outline]);
  const shown = sought ? rows.filter((row) => wording(row).includes(sought.toLowerCase())) : rows;
  const next = outline.chapters.find(({ number }) => number === book.next_number);
  const current = rows.find(({ id }) => id === chosen) ?? next ?? rows.at(-1);
  const at = current ? shown.indexOf(current) : -1;
  const added = { after: ({ id }: { id: string }) => choose(id) };
  const request = { ...inBook(book.name), body: {} };
  const addChapter = useChange(
    () => api.POST("/books/{book}/chapters", request),
    say("Chapter added.", "已新增一章。"),
    added,
  );
  const addVolume = useChange(
    () => api.POST("/books/{book}/volumes", request),
    say("Volume added.", "已新增一卷。"),
    added,
  );
  const step = (by: number) => () => choose((shown[at + by] ?? current)?.id ?? "");
  const filter = say("Find in the outline", "在大纲里查找");
  return (
    <>
      <div className="row">
        <input
          className="input"
          type="search"
          aria-label={filter}
          placeholder={filter}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
          onKeyDown={(event) => runShortcut({ ArrowDown: step(1), ArrowUp: step(-1) }, event.nativeEvent)}
        />
        <ForWriters>
          <Button icon={Plus} onClick={() => addVolume.mutate()}>
            {say("Volume", "新卷")}
          </Button>
        </ForWriters>
        <ForWriters>
          <Button icon={Plus} onClick={() => addChapter.mutate()}>
            {say("Chapter", "新章")}
          </Button>
        </ForWriters>
        <Propose what="chapters" label={say("Outline the next chapters", "请模型排后几章")} />
      </div>
      {current ? (
        <div className="outlines">
          <VirtualList className="outline-rows" items={shown} rowHeight={54} current={at}>
            {(row) => (
              <button
                type="button"
                className={isVolume(row) ? "outline-row volume" : "outline-row"}
                aria-current={row === current}
                onClick={() => choose(row.id)}
              >
                <span className="row">
                  <span className="clip grow">{caption(row)}</span>
                  {!isVolume(row) && !row.written && <span className="muted small">{say("planned", "未写")}</span>}
                </span>
                <span className="clip muted small">{row.plan.goal || say("No goal yet", "还没有目标")}</span>
              </button>
            )}
          </VirtualList>
          <section key={current.id} className="outline-form stack" aria-label={caption(current)}>
            {isVolume(current) ? <VolumeForm volume={current} /> : <ChapterForm chapter={current} />}
          </section>
        </div>
      ) : (
        <Empty title={say("Nothing is planned yet", "还没有大纲")}>
          {say(
            "Add a chapter and say what happens in it, or tell the model your idea and let it propose the first few.",
            "新增一章，写下这一章发生什么；也可以把想法告诉模型，请它先排几章。",
          )}
        </Empty>
      )}
    </>
  );
}

function ChapterForm({ chapter }: { chapter: Planned }) {
  const { name } = useBook();
  const { mutate: changeNow, mutateAsync: change } = useChangeChapter(chapter.id);
  return (
    <>
      <div className="row">
        <h2 className="grow clip">{caption(chapter)}</h2>
        <Link className="button quiet" href={chapterPath(name, chapter.id)}>
          {say("Open", "打开正文")}
        </Link>
        {chapter.number && <Propose what="chapters" only={chapter.number} />}
      </div>
      <Editable>
        <CommittedText label={say("Title", "章名")} value={chapter.title} onChange={(title) => changeNow({ title })} />
      </Editable>
      <PlanFields plan={chapter.plan} upTo={chapter.number} save={(plan) => change({ plan })} />
    </>
  );
}

function VolumeForm({ volume }: { volume: Volume }) {
  const { name } = useBook();
  const { mutateAsync: save } = useMutation({
    mutationFn: (plan: Plan) => {
      const body = { volumes: [{ volume: volume.id, plan }], replace: true };
      return reply(api.POST("/books/{book}/plan", { ...inBook(name), body }));
    },
  });
  return (
    <>
      <div className="row">
        <h2 className="grow clip">{caption(volume)}</h2>
        <Propose what="volume" target={volume.id} />
      </div>
      <p className="muted small">
        {say(
          "Drafts in this volume are told its goal, conflict, promises and what must not happen. The turning points, hook and payoffs guide only proposed chapter outlines.",
          "起草本卷各章时，模型会看到目标、冲突、期待和不可发生的事；转折、卷末钩子和兑现只用来排章纲。",
        )}
      </p>
      <PlanFields isVolume plan={volume.plan} upTo={volume.last} save={save} />
    </>
  );
}
