import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { create } from "zustand";
import { api, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { useBook } from "@/app/book";
import { formatNumber, say } from "@/app/language";
import { PinButton } from "@/context/PinButton";
import { showPanel } from "@/desk/layout";
import { QuoteLink } from "@/desk/QuoteLink";
import { Button } from "@/ui/Button";
import { Loaded, Warnings } from "@/ui/feedback";
import { useDebounced } from "@/ui/useDebounced";

const PAGE = 30;
const MOST = 1000;

/** Kept outside the panel, which is made anew when a hit opens another chapter. */
const useSearch = create(() => ({ book: "", typed: "", limit: PAGE, wantsFocus: false }));

export function startSearch() {
  showPanel("search");
  useSearch.setState({ wantsFocus: true });
}

export function SearchPanel() {
  const { name: book } = useBook();
  const { limit, wantsFocus, ...last } = useSearch();
  const typed = last.book === book ? last.typed : "";
  const box = useRef<HTMLInputElement>(null);
  const query = useDebounced(typed.trim(), 250);
  const found = useQuery({
    queryKey: ["search", book, query, limit],
    queryFn: () => reply(api.GET("/books/{book}/search", { params: { path: { book }, query: { query, limit } } })),
    enabled: query !== "",
    placeholderData: keepPreviousData,
  });
  useEffect(() => {
    if (!wantsFocus) return;
    box.current?.select();
    useSearch.setState({ wantsFocus: false });
  }, [wantsFocus]);
  return (
    <>
      <input
        ref={box}
        className="input"
        type="search"
        aria-label={say("Search the book", "搜索全书")}
        placeholder={say("Search the book", "搜索全书")}
        value={typed}
        onChange={(event) => useSearch.setState({ book, typed: event.target.value, limit: PAGE })}
      />
      {query ? (
        <Loaded query={found}>{(hits) => <Hits {...hits} limit={limit} />}</Loaded>
      ) : (
        <p className="muted small">
          {say(
            "A name also finds its aliases. Reference files are searched too.",
            "搜人名也能找到别名，参考资料也在搜索范围内。",
          )}
        </p>
      )}
    </>
  );
}

function Hits({ hits, total_exact, warnings, limit }: Schemas["Hits"] & { limit: number }) {
  const [exact, related] = [hits.filter((hit) => hit.exact), hits.filter((hit) => !hit.exact)];
  return (
    <>
      <Warnings of={warnings} />
      <h3>{say(`Exact matches: ${formatNumber(total_exact)}`, `原文出现 ${formatNumber(total_exact)} 处`)}</h3>
      <HitList hits={exact} />
      {related.length > 0 && <h3>{say("Related", "相关段落")}</h3>}
      <HitList hits={related} />
      {total_exact > exact.length && limit < MOST && (
        <Button onClick={() => useSearch.setState({ limit: Math.min(MOST, limit * 4) })}>
          {say("More", "显示更多")}
        </Button>
      )}
    </>
  );
}

function HitList({ hits }: Pick<Schemas["Hits"], "hits">) {
  const { pinned } = useBook().settings.context;
  return hits.map(({ key, chapter_id, label, quote, match }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: one passage can hold the same sentence twice
    <div key={index} className="row">
      {chapter_id ? (
        <QuoteLink chapterId={chapter_id} quote={quote} mark={match} />
      ) : (
        <p className="quote">
          <span className="source">{label}</span> {quote}
        </p>
      )}
      <PinButton documentKey={key} pinned={pinned.includes(key)} />
    </div>
  ));
}
