import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { api, inBook, reply } from "@/api/client";
import type { Answer, Schemas } from "@/api/types";
import { useBook } from "@/app/book";
import { saveFirst } from "@/sync/chapters";

export type Run = Answer<"/books/{book}/autopilot/pause", "post">;
export type RunChapter = Run["chapters"][number];

export const hasEnded = (run: Run) => run.state === "done" || run.state === "cancelled";

export const preferencesQuery = queryOptions({
  queryKey: ["preferences"],
  queryFn: () => reply(api.GET("/autopilot/preferences")),
  gcTime: 0,
});

export function useRun() {
  const { name } = useBook();
  return useQuery({
    queryKey: ["autopilot", name],
    queryFn: () => reply(api.GET("/books/{book}/autopilot", inBook(name))),
  });
}

/** What the author has typed is saved first, so that the run sees it. */
export function useControl<Input = void>(
  request: (book: ReturnType<typeof inBook>, input: Input) => Promise<{ data?: Run }>,
) {
  const { name } = useBook();
  return useMutation({
    async mutationFn(input: Input) {
      await saveFirst();
      return reply(request(inBook(name), input));
    },
  });
}

export const useAnswer = (run: Run) =>
  useControl((book, answer: Schemas["GateAnswer"]) =>
    api.POST("/books/{book}/autopilot/answer", { ...book, body: { ...answer, gate: run.gate?.kind } }),
  );
