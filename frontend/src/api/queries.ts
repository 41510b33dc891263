/** The cache of what the server has said. A key starts with its topic, by which pushes make it stale. */
import { MutationCache, QueryClient, queryOptions } from "@tanstack/react-query";
import { toast } from "sonner";
import { api, inBook, inChapter, reply } from "./client";

/** The `meta` of a mutation whose caller shows the error. Other errors become a toast. */
export const SHOWN_IN_PLACE = { shownInPlace: true };

export const queryClient: QueryClient = new QueryClient({
  // The server is usually on this machine, so it can be reached when the browser believes itself offline.
  defaultOptions: {
    queries: { retry: false, networkMode: "always", refetchOnWindowFocus: false },
    mutations: { networkMode: "always" },
  },
  mutationCache: new MutationCache({
    onSuccess: () => queryClient.invalidateQueries(),
    onError(error, _variables, _context, { meta }) {
      if (!meta?.shownInPlace) toast.error(error.message);
    },
  }),
});

export const shelfQuery = queryOptions({ queryKey: ["books"], queryFn: () => reply(api.GET("/books")) });

export const bookQuery = (book: string) =>
  queryOptions({ queryKey: ["book", book], queryFn: () => reply(api.GET("/books/{book}", inBook(book))) });

export const chapterQuery = (book: string, id: string) =>
  queryOptions({
    queryKey: ["chapter", id],
    queryFn: () => reply(api.GET("/books/{book}/chapters/{n}", inChapter(book, id))),
  });

export const notesQuery = (book: string, id: string) =>
  queryOptions({
    queryKey: ["notes", id],
    queryFn: () => reply(api.GET("/books/{book}/chapters/{n}/notes", inChapter(book, id))),
  });

export const modelsQuery = queryOptions({ queryKey: ["models"], queryFn: () => reply(api.GET("/models")) });

export const settingsQuery = queryOptions({ queryKey: ["settings"], queryFn: () => reply(api.GET("/settings")) });
