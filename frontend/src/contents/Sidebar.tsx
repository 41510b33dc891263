import { ChevronLeft, FolderPlus, Plus, Settings } from "lucide-react";
import { Link } from "wouter";
import { ForWriters } from "@/access/access";
import { useBook } from "@/app/book";
import { formatLength, interfaceLanguage, languageTag, say } from "@/app/language";
import { bookPath } from "@/app/routes";
import { Button, IconButton, IconLink } from "@/ui/Button";
import { Contents } from "./Contents";
import { useAddChapter } from "./NewChapter";
import { ScreenLinks } from "./ScreenLinks";
import { useVolumeDialog, VolumeDialog } from "./VolumeDialog";
import "./contents.css";

const COMPACT = new Intl.NumberFormat("en", { notation: "compact" });

export function Sidebar() {
  const book = useBook();
  const add = useAddChapter();
  return (
    <nav className="sidebar" aria-label={say("This book", "本书")}>
      <header className="row">
        <IconLink href="/" icon={ChevronLeft} label={say("Shelf", "书架")} />
        <strong className="grow clip" lang={languageTag(book.language)}>
          <Link href={bookPath(book.name)} title={say("Back to the text", "回到正文")}>
            {book.title}
          </Link>
        </strong>
        <IconLink href="/settings" icon={Settings} label={say("Settings", "设置")} />
      </header>
      <ScreenLinks />
      <Contents />
      <footer className="row">
        <ForWriters>
          <Button look="quiet" icon={Plus} disabled={add.isPending} onClick={() => add.mutate(null)}>
            {say("New chapter", "新建一章")}
          </Button>
          <IconButton
            icon={FolderPlus}
            label={say("New volume", "新建一卷")}
            onClick={() => useVolumeDialog.setState({ first: null })}
          />
        </ForWriters>
        <span className="total grow clip muted small" title={formatLength(book.length, book.language)}>
          {interfaceLanguage() === "zh" ? formatLength(book.length, book.language) : COMPACT.format(book.length)}
        </span>
      </footer>
      <VolumeDialog />
    </nav>
  );
}
