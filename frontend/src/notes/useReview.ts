import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, inBook, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { useBook } from "@/app/book";

export type NoteFilter = Schemas["NoteFilter"];

export function useReview(body: NoteFilter) {
  const { name } = useBook();
  return useQuery({
    queryKey: ["notes", "book", name, body],
    queryFn: () => reply(api.POST("/books/{book}/review", { ...inBook(name), body })),
    placeholderData: keepPreviousData,
  });
}
