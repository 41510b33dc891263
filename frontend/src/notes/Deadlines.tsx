import { useQuery } from "@tanstack/react-query";
import { api, inBook, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { useBook } from "@/app/book";
import { count, say } from "@/app/language";
import { QuoteLink } from "@/desk/QuoteLink";
import { NoForeshadows } from "@/plan/NoForeshadows";
import { Badge } from "@/ui/feedback";
import { Paged } from "@/ui/Paged";

type Deadline = Schemas["Deadline"];

const TONES = { overdue: "high", due: "medium", later: "plain", none: "plain" } as const;

export function useDeadlines() {
  const { name } = useBook();
  return useQuery({
    queryKey: ["facts", name, "deadlines"],
    queryFn: () => reply(api.GET("/books/{book}/review/deadlines", inBook(name))),
  });
}

function timeLeft({ chapters_left: left }: Deadline) {
  if (left === null) return say("No deadline", "没有期限");
  const chapters = count(Math.abs(left), "chapter", "章");
  if (left < 0) return say(`${chapters} overdue`, `已逾期 ${chapters}`);
  return left ? say(`${chapters} to go`, `还有 ${chapters}`) : say("Due now", "该收了");
}

export function Deadlines({ deadlines }: { deadlines: Deadline[] }) {
  if (!deadlines.length) {
    return <NoForeshadows title={say("No foreshadow is waiting", "没有等待回收的伏笔")} />;
  }
  return (
    <Paged items={deadlines}>
      {(deadline) => {
        const { name, note, due, standing, plant } = deadline;
        return (
          <li key={name} className="stack tight">
            <div className="row">
              <strong className="grow">{name}</strong>
              {due && <span className="muted small">{say(`By chapter ${due}`, `应收于第 ${due} 章`)}</span>}
              <Badge tone={TONES[standing]}>{timeLeft(deadline)}</Badge>
            </div>
            {note && <p>{note}</p>}
            {plant ? (
              <QuoteLink chapterId={plant.chapter_id} quote={plant.quote} />
            ) : (
              <p className="muted small">{say("Not yet seen in the text.", "正文里还没读到埋下它的句子。")}</p>
            )}
          </li>
        );
      }}
    </Paged>
  );
}
