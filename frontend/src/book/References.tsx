import { useMutation, useQuery } from "@tanstack/react-query";
import { toast } from "sonner";
import { ForWriters } from "@/access/access";
import { api, inBook, reply, upload } from "@/api/client";
import { useBook } from "@/app/book";
import { formatLength, say } from "@/app/language";
import { Button } from "@/ui/Button";
import { DropZone } from "@/ui/DropZone";
import { Loaded, Warnings } from "@/ui/feedback";

export function References() {
  const { name: book, language } = useBook();
  const list = useQuery({
    queryKey: ["references", book],
    queryFn: () => reply(api.GET("/books/{book}/references", inBook(book))),
  });
  const add = useMutation({
    mutationFn: (file: File) =>
      reply(api.POST("/books/{book}/references/file", { ...inBook(book), ...upload({ file }) })),
  });
  const { mutate: restore } = useMutation({
    mutationFn: (body: { name: string; text: string }) =>
      reply(api.POST("/books/{book}/references", { ...inBook(book), body })),
  });
  const { mutate: remove } = useMutation({
    mutationFn: (reference: string) =>
      reply(api.DELETE("/books/{book}/references/{reference}", { params: { path: { book, reference } } })),
    onSuccess: (removed) =>
      void toast(say("Removed.", "已移除。"), {
        action: { label: say("Undo", "撤销"), onClick: () => restore(removed) },
      }),
  });
  return (
    <div className="stack">
      <ForWriters>
        <DropZone
          label={say("Drop research or notes here", "把资料或笔记拖到这里")}
          hint={say(
            "They are searched with the book, and the full context draws on them",
            "它们会随全书一起被搜索，完整上下文也会从中取用",
          )}
          onFiles={(files) => {
            for (const file of files) add.mutate(file);
          }}
        />
      </ForWriters>
      <Warnings of={add.data?.warnings} />
      <Loaded query={list}>
        {({ references }) => (
          <ul className="lines">
            {references.map(({ id, name, length }) => (
              <li key={id} className="row">
                <span className="grow clip">{name}</span>
                <span className="muted small">{formatLength(length, language)}</span>
                <ForWriters>
                  <Button small look="quiet" onClick={() => remove(id)}>
                    {say("Remove", "移除")}
                  </Button>
                </ForWriters>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </div>
  );
}
