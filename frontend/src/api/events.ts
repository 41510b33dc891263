/** The server's pushes. Each only says what has changed; the page then asks for it. */
import { useEffect } from "react";
import { saveAbandonedDrafts, saveAll } from "@/sync/chapters";
import { api, readEvents } from "./client";
import { ApiError } from "./errors";
import { queryClient } from "./queries";

const RECONNECT_MS = 1500;
const GATHER_MS = 250;

/** The queries that each kind of change makes stale, by the first part of their key. */
const STALE: Record<string, string[]> = {
  chat: ["chat"],
  text: ["chat", "book", "chapter", "notes", "facts", "context", "prose"],
  branches: ["branches"],
  contents: ["chat", "plan", "branches", "agenda", "books", "book", "chapter", "facts", "context"],
  bible: ["chat", "book", "entries", "facts", "context"],
  notes: ["books", "book", "notes"],
  facts: ["facts", "entries", "context", "catch-up"],
  feishu: ["feishu"],
  autopilot: ["autopilot"],
  jobs: ["autopilot", "feishu", "usage", "jobs"],
  audit: ["usage", "jobs", "book", "chapter", "notes", "catch-up"],
  paste: ["paste"],
  agenda: ["chat", "agenda"],
  insight: ["insight"],
};

/** Anything may have changed while the page was not listening. */
const ALL = new Set([...Object.values(STALE).flat(), "models", "settings"]);

type Push = { event: "ready" | "change"; kind: string };

const stale = new Set<string>();
const refreshing = new Set<string>();

/** The first change is fetched at once. Those that arrive meanwhile, such as a catch-up's, are fetched together. */
async function refresh(topic: string) {
  stale.add(topic);
  if (refreshing.has(topic)) return;
  refreshing.add(topic);
  while (stale.delete(topic)) {
    // An answer that is already on its way may be from before the change.
    if (queryClient.isFetching({ queryKey: [topic] })) stale.add(topic);
    await queryClient.invalidateQueries({ queryKey: [topic] }, { cancelRefetch: false });
    await sleep(GATHER_MS);
  }
  refreshing.delete(topic);
}

const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function listen(signal: AbortSignal) {
  while (!signal.aborted) {
    try {
      for await (const { event, kind } of readEvents<Push>(api.GET("/events", { signal, parseAs: "stream" }))) {
        if (event === "ready") void saveAll().then(saveAbandonedDrafts);
        for (const topic of event === "ready" ? ALL : (STALE[kind] ?? [])) void refresh(topic);
      }
    } catch (error) {
      if (!(error instanceof ApiError || signal.aborted)) throw error;
    }
    await sleep(RECONNECT_MS);
  }
}

/** Listens only while the tab is in view: a browser allows six connections to a server, across all its tabs. */
export function useServerEvents() {
  useEffect(() => {
    let listening: AbortController | undefined;
    const follow = () => {
      listening?.abort();
      listening = new AbortController();
      if (!document.hidden) void listen(listening.signal);
    };
    follow();
    document.addEventListener("visibilitychange", follow);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      listening?.abort();
    };
  }, []);
}
