import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { api, inBook, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { inDialog, useChange } from "@/api/useChange";
import { useBook } from "@/app/book";
import { count, formatNumber, languageTag, say } from "@/app/language";
import { saveFirst } from "@/sync/chapters";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Failure, Warnings } from "@/ui/feedback";
import { TextField } from "@/ui/fields";
import { Paged } from "@/ui/Paged";
import { useDebounced } from "@/ui/useDebounced";
import { insteadOf, patternOf, type Sought } from "./matching";
import { useFind } from "./state";

type Occurrence = Schemas["Occurrence"];

const AROUND = 24;

/** Replacing through the book: every place is shown first, and any paragraph can be left out. */
export function ReplaceDialog({ onClose }: { onClose: () => void }) {
  const { name, language } = useBook();
  const { find, replacement, match_case, whole_words } = useFind();
  const [chapters, setChapters] = useState("");
  const [skip, setSkip] = useState<string[]>([]);
  const typed = useMemo(
    () => ({ find, replacement, match_case, whole_words, chapters }),
    [find, replacement, match_case, whole_words, chapters],
  );
  const body = useDebounced(typed);
  const preview = useQuery({
    queryKey: ["replacement", name, body],
    async queryFn() {
      await saveFirst();
      return { ...(await reply(api.POST("/books/{book}/replace/preview", { ...inBook(name), body }))), body };
    },
    enabled: Boolean(body.find),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const found = find && !preview.error ? preview.data : undefined;
  const left = found?.paragraphs.filter(({ paragraph_id }) => skip.includes(paragraph_id)) ?? [];
  const expected = left.reduce((total, { count }) => total - count, found?.count ?? 0);
  const replace = useChange(
    () =>
      api.POST("/books/{book}/replace", {
        ...inBook(name),
        body: { ...body, skip: left.map(({ paragraph_id }) => paragraph_id), expected },
      }),
    say("Replaced through the book.", "全书替换完成。"),
    inDialog(onClose),
  );
  const current = body === typed && !preview.isFetching;
  const places = count(expected, "place", "处");
  const toggle = (id: string) => setSkip(skip.includes(id) ? skip.filter((other) => other !== id) : [...skip, id]);
  return (
    <Dialog wide title={say("Replace through the book", "全书替换")} onClose={onClose}>
      <div className="columns">
        <TextField label={say("Find", "查找")} value={find} onChange={(find) => useFind.setState({ find })} />
        <TextField
          label={say("Replace with", "替换为")}
          value={replacement}
          onChange={(replacement) => useFind.setState({ replacement })}
        />
        <TextField
          label={say("Chapters", "章节范围")}
          placeholder={say("All; or 5-9, 12-", "全部；或填 5-9、12-")}
          value={chapters}
          onChange={setChapters}
        />
      </div>
      <Warnings of={found?.warnings} />
      <Failure error={preview.error ?? replace.error} />
      <div className="occurrences" lang={languageTag(language)}>
        {found && (
          <Paged items={found.paragraphs}>
            {(one) => (
              <li key={one.chapter_id + one.paragraph_id}>
                <label className="row">
                  <input
                    type="checkbox"
                    checked={!skip.includes(one.paragraph_id)}
                    onChange={() => toggle(one.paragraph_id)}
                  />
                  <span className="where clip muted small">{one.label}</span>
                  <Excerpt occurrence={one} sought={found.body} around={language === "zh" ? AROUND : AROUND * 2} />
                </label>
              </li>
            )}
          </Paged>
        )}
      </div>
      <div className="row">
        <p className="grow muted small" role="status">
          {find ? found && describe(found) : say("Type the words to find.", "请输入要查找的文字。")}
        </p>
        <Button
          look="primary"
          disabled={!expected || !current || replace.isPending}
          onClick={() => replace.mutate(undefined, { onError: () => preview.refetch() })}
        >
          {replace.isPending && <span className="busy-dot" />}
          {replacement ? say(`Replace ${places}`, `替换 ${places}`) : say(`Delete ${places}`, `删去 ${places}`)}
        </Button>
      </div>
    </Dialog>
  );
}

function describe({ count: places, chapter_count, paragraph_count, paragraphs }: Schemas["ReplacementPreview"]) {
  if (!places) return say("Nothing to replace.", "没有可替换的文字。");
  const [where, rest] = [count(chapter_count, "chapter", "章"), formatNumber(paragraph_count - paragraphs.length)];
  const unseen = say(
    ` ${rest} more paragraphs are not shown, and change too.`,
    `另有 ${rest} 段未列出，也会一并替换。`,
  );
  return (
    say(`In ${where}. One undo takes it all back.`, `涉及 ${where}，可一步撤销。`) +
    (paragraph_count > paragraphs.length ? unseen : "")
  );
}

/** The paragraph, cut down to the words around each place. */
function Excerpt({
  occurrence: { before },
  sought,
  around,
}: {
  occurrence: Occurrence;
  sought: Sought;
  around: number;
}) {
  const places = [...before.matchAll(patternOf(sought))];
  const between = (from: number, to: number) => {
    const characters = [...before.slice(from, to)];
    const [head, tail] = [from ? around : 0, to < before.length ? around : 0];
    if (characters.length > head + tail + 1) characters.splice(head, characters.length - head - tail, "…");
    return characters.join("");
  };
  return (
    <span className="diff grow">
      {between(0, places[0]?.index ?? 0)}
      {places.map(({ index, 0: text }, turn) => (
        <span key={index}>
          <del>{text}</del>
          <ins>{insteadOf(text, sought)}</ins>
          {between(index + text.length, places[turn + 1]?.index ?? before.length)}
        </span>
      ))}
    </span>
  );
}
