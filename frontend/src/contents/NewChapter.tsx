import { useMutation } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { ForWriters } from "@/access/access";
import { api, inBook, reply } from "@/api/client";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { goToChapter } from "@/app/routes";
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
        </ForWriters>
      </Empty>
    </div>
  );
}
