import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { Link } from "wouter";
import { ForWriters } from "@/access/access";
import { api, inBook, reply } from "@/api/client";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { bookPath, goToChapter } from "@/app/routes";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/feedback";

/** Adds a chapter ahead of the one given, or at the end, and opens it. */
export function useAddChapter() {
  const { name } = useBook();
  return useMutation({
    mutationFn: (before: string | null) =>
      reply(api.POST("/books/{book}/chapters", { ...inBook(name), body: { before } })),
    onSuccess: ({ id }) => goToChapter(name, id),
  });
}

export function NoChapters() {
  const { name } = useBook();
  const add = useAddChapter();
  return (
    <div className="screen">
      <Empty title={say("A blank book", "还是一本空书")}>
        <p>
          {say(
            "Start the first chapter now, or put the main characters in the bible first.",
            "可以直接写第一章，也可以先到“设定”里记下主要人物。",
          )}
        </p>
        <ForWriters>
          <Button look="primary" icon={Plus} disabled={add.isPending} onClick={() => add.mutate(null)}>
            {say("Start the first chapter", "开始第一章")}
          </Button>
          <div className="row">
            <Link className="button quiet" href={bookPath(name, "bible")}>
              {say("Open the bible", "打开设定")}
            </Link>
            <Link className="button quiet" href={bookPath(name, "plan")}>
              {say("Outline it first", "先排大纲")}
            </Link>
            <Link className="button quiet" href={bookPath(name, "autopilot")}>
              {say("Start from an idea", "从一个想法开始")}
            </Link>
          </div>
        </ForWriters>
      </Empty>
    </div>
  );
}
