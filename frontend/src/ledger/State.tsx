import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { api, reply } from "@/api/client";
import { useBook } from "@/app/book";
import { count, say } from "@/app/language";
import { isNamed } from "@/bible/kinds";
import { useEntries } from "@/bible/useEntries";
import { Button } from "@/ui/Button";
import { Callout, Loaded } from "@/ui/feedback";
import { TextField } from "@/ui/fields";
import { useDebounced } from "@/ui/useDebounced";
import { FactList } from "./FactList";

interface StateProps {
  before: string;
  suggested?: string;
  /** The name and its setter, for a caller that shows something of its own while there is none. */
  chosen?: [string, (name: string) => void];
}

/** How a person or thing stands as a chapter opens; with no chapter, at the end of the book. */
export function State({ before, suggested, chosen }: StateProps) {
  const { name: book } = useBook();
  const list = useId();
  const names =
    useEntries()
      .data?.filter(({ kind }) => isNamed(kind))
      .map(({ name }) => name) ?? [];
  const own = useState("");
  const [typed, setTyped] = chosen ?? own;
  const fallback = chosen ? "" : (suggested ?? names[0] ?? "");
  const name = useDebounced(typed.trim()) || fallback;
  const state = useQuery({
    queryKey: ["facts", book, "state", name, before],
    queryFn: () =>
      reply(
        api.GET("/books/{book}/state", { params: { path: { book }, query: { name, before: before || undefined } } }),
      ),
    enabled: name !== "",
    placeholderData: typed.trim() ? keepPreviousData : undefined,
  });
  return (
    <>
      <TextField
        label={say("Whose state", "看谁的状态")}
        list={list}
        type="search"
        placeholder={fallback || say("Those most lately in the story", "最近出场的人和物")}
        value={typed}
        onChange={setTyped}
      />
      <datalist id={list}>
        {[...new Set(names)].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Loaded query={state}>
        {({ facts, unread, suggestions }) => (
          <>
            {unread.length > 0 && (
              <Callout>
                {say(
                  `This leaves out ${count(unread.length, "chapter", "")} not read yet.`,
                  `前面还有 ${unread.length} 章没读过，其中的事实不在此列。`,
                )}
              </Callout>
            )}
            {!facts.length && (
              <p className="muted">
                {say(`The ledger has nothing on ${name} by then.`, `到那时为止，台账里还没有${name}的记录。`)}
              </p>
            )}
            {suggestions.length > 0 && (
              <div className="row wrap">
                {say("Did you mean", "是不是要找")}
                {suggestions.map((near) => (
                  <Button key={near} small onClick={() => setTyped(near)}>
                    {near}
                  </Button>
                ))}
              </div>
            )}
            <FactList facts={facts} />
          </>
        )}
      </Loaded>
    </>
  );
}
