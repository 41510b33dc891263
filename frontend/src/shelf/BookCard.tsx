import { useMutation } from "@tanstack/react-query";
import { Archive, ArchiveRestore } from "lucide-react";
import { toast } from "sonner";
import { Link } from "wouter";
import { ForWriters } from "@/access/access";
import { api, inBook, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { count, formatLength, formatNumber, interfaceLanguage, languageTag, say } from "@/app/language";
import { bookPath } from "@/app/routes";
import { DebtBadge } from "@/notes/Debt";
import { Button, IconButton } from "@/ui/Button";

type Card = Schemas["BookCard"];

const modeLabels = (): Record<Card["mode"], string> => ({
  cowriter: say("Co-writer", "合写"),
  coach: say("Coach", "教练"),
  autopilot: say("Autopilot", "自动写作"),
});

const lastChanged = ({ changed_at }: Card) =>
  new Date(changed_at * 1000).toLocaleDateString(languageTag(interfaceLanguage()), { dateStyle: "medium" });

const size = (book: Card) =>
  `${count(book.chapter_count, "chapter", "章")} · ${formatLength(book.length, book.language)}`;

function useArchive({ name, title }: Card) {
  const archive = useMutation({
    mutationFn: (archived: boolean) =>
      reply(api.PUT("/books/{book}/archived", { ...inBook(name), body: { archived } })),
    onSuccess({ archived }) {
      const action = { label: say("Undo", "撤销"), onClick: () => archive.mutate(false) };
      if (archived) toast(say(`“${title}” is archived.`, `《${title}》已归档。`), { action });
    },
  });
  return archive;
}

export function BookCard({ book }: { book: Card }) {
  const archive = useArchive(book);
  return (
    <li className="book">
      <Link className="card choice" href={bookPath(book.name)}>
        <strong className="clip" lang={languageTag(book.language)} title={book.title}>
          {book.title}
        </strong>
        <span className="muted small clip">
          {[book.genre_name, modeLabels()[book.mode]].filter(Boolean).join(" · ")}
        </span>
        <Progress book={book} />
        <span className="last row">
          <span className="grow clip">
            <DebtBadge debt={book.debt} />
          </span>
          <span className="muted small">{lastChanged(book)}</span>
        </span>
      </Link>
      <ForWriters>
        <IconButton
          small
          icon={Archive}
          label={say(`Archive “${book.title}”`, `归档《${book.title}》`)}
          onClick={() => archive.mutate(true)}
        />
      </ForWriters>
    </li>
  );
}

function Progress({ book }: { book: Card }) {
  const { chapter_count: written, finished, planned } = book;
  const [done, ahead] = [finished, planned].map(formatNumber);
  const parts = [
    finished && say(`${done} final`, `定稿 ${done} 章`),
    planned && say(`${ahead} to write`, `待写 ${ahead} 章`),
  ];
  return (
    <span className="progress small">
      {written ? size(book) : say("Not begun", "还没动笔")}
      <span className="bar" aria-hidden>
        <i style={{ flexGrow: finished }} />
        <i style={{ flexGrow: written - finished }} />
        <i style={{ flexGrow: planned }} />
      </span>
      <span className="muted">
        {parts.filter(Boolean).join(" · ") || (written ? say("None final yet", "尚无定稿") : "\u00a0")}
      </span>
    </span>
  );
}

export function ArchivedBook({ book }: { book: Card }) {
  const archive = useArchive(book);
  return (
    <li className="row">
      <Link className="serif clip" href={bookPath(book.name)} lang={languageTag(book.language)}>
        {book.title}
      </Link>
      <span className="grow clip muted small">{size(book)}</span>
      <ForWriters>
        <Button small icon={ArchiveRestore} onClick={() => archive.mutate(false)}>
          {say("Restore", "放回书架")}
        </Button>
      </ForWriters>
    </li>
  );
}
