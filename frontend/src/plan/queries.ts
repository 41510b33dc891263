import { useQuery } from "@tanstack/react-query";
import { api, inBook, reply } from "@/api/client";
import type { Answer } from "@/api/types";
import { useBook } from "@/app/book";

export type Outline = Answer<"/books/{book}/plan">;
export type Promised = Answer<"/books/{book}/promises">["promises"][number];
export type Proposal = Answer<"/books/{book}/plan/proposals", "post">;

export function useOutline() {
  const { name } = useBook();
  return useQuery({ queryKey: ["plan", name], queryFn: () => reply(api.GET("/books/{book}/plan", inBook(name))) });
}

export function usePromises() {
  const { name } = useBook();
  return useQuery({
    queryKey: ["plan", name, "promises"],
    queryFn: () => reply(api.GET("/books/{book}/promises", inBook(name))),
    select: ({ promises }) => promises,
  });
}

export function useForeshadows() {
  const { name } = useBook();
  return useQuery({
    queryKey: ["facts", name, "foreshadow states"],
    queryFn: () => reply(api.GET("/books/{book}/foreshadows", inBook(name))),
  });
}
