import { useQuery } from "@tanstack/react-query";
import { EditorContent } from "@tiptap/react";
import { useEffect, useMemo } from "react";
import { Redirect } from "wouter";
import { ForWriters, useAccess } from "@/access/access";
import { chapterQuery, notesQuery } from "@/api/queries";
import type { Chapter } from "@/api/types";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { usePreferences } from "@/app/preferences";
import { bookPath, chapterPath } from "@/app/routes";
import { NameCards } from "@/cards/NameCards";
import { followCaret } from "@/editor/carets";
import { selectQuote } from "@/editor/commands";
import { holdLine } from "@/editor/typewriter";
import { useManuscript } from "@/editor/useManuscript";
import { FindBar } from "@/find/FindBar";
import { Margin } from "@/notes/Margin";
import { CoachDock } from "@/plan/Coach";
import { Ghost } from "@/revise/Ghost";
import { syncFor } from "@/sync/chapters";
import { SaveFailure, SetAside } from "@/sync/notices";
import { Callout, Loaded } from "@/ui/feedback";
import { Preview } from "@/writing/Preview";
import { WriteBox } from "@/writing/WriteBox";
import { ChapterTitle } from "./ChapterTitle";
import { Header } from "./Header";
import { useLayout } from "./layout";
import { OpenChapterContext, useOpenChapter } from "./OpenChapter";
import { useSoughtQuote } from "./QuoteLink";
import { SidePanel } from "./SidePanel";
import "@/editor/editor.css";
import "./desk.css";

/** `n` is a chapter's id, or its rank. */
export function Desk({ n }: { n: string }) {
  const book = useBook();
  const heading = book.chapters.find(({ id, number }) => id === n || String(number) === n);
  if (heading?.id === n) return <LoadChapter id={n} />;
  return <Redirect to={heading ? chapterPath(book.name, heading.id) : bookPath(book.name)} replace />;
}

function LoadChapter({ id }: { id: string }) {
  const { name } = useBook();
  useQuery(notesQuery(name, id));
  useEffect(() => {
    usePreferences.setState(({ lastChapter }) => ({ lastChapter: { ...lastChapter, [name]: id } }));
  }, [name, id]);
  return (
    <Loaded steady query={useQuery(chapterQuery(name, id))}>
      {(chapter) => <OpenDesk chapter={chapter} />}
    </Loaded>
  );
}

function OpenDesk({ chapter }: { chapter: Chapter }) {
  const book = useBook();
  const sync = syncFor(book.name, chapter);
  const editor = useManuscript(sync, book.language);
  const open = useMemo(() => ({ book, chapter, sync, editor }), [book, chapter, sync, editor]);
  const editable = useAccess().writes && chapter.status !== "published";
  useEffect(() => editor.setEditable(editable, false), [editor, editable]);
  useEffect(() => void sync.catchUp(chapter.revision), [sync, chapter.revision]);
  return (
    <OpenChapterContext value={open}>
      <div className="desk">
        <Header />
        <FindBar />
        <div className="scroller">
          <div className="page">
            <div className="notices stack tight">
              <SaveFailure />
              <ForWriters>
                <SetAside />
              </ForWriters>
            </div>
            <ChapterTitle />
            <EditorContent editor={editor} />
            <Preview />
            <div className="below-text" aria-hidden onClick={() => editor.commands.focus("end")} />
            <ForWriters>
              {chapter.status === "published" ? (
                <Published />
              ) : book.settings.mode === "coach" ? (
                <CoachDock />
              ) : (
                <WriteBox />
              )}
            </ForWriters>
          </div>
          <Margin />
        </div>
        <SidePanel />
      </div>
      <NameCards />
      <PlaceCaret />
      <ForWriters>
        <Ghost />
      </ForWriters>
    </OpenChapterContext>
  );
}

function Published() {
  return (
    <div className="write-dock">
      <Callout>
        {say(
          "This chapter is published, so it is locked. To change it, set its status, above, to Revising.",
          "本章已发布，正文已锁定。确要修改，请把上方的状态改为“修改中”。",
        )}
      </Callout>
    </div>
  );
}

/** Focuses the text where the author left off, and goes to a quote that was followed here. */
function PlaceCaret() {
  const { chapter, editor } = useOpenChapter();
  const sought = useSoughtQuote((state) => state.sought);
  useEffect(() => {
    if (!document.activeElement?.closest("dialog")) editor.view.focus();
  }, [editor]);
  useEffect(() => followCaret(editor, chapter.id), [editor, chapter.id]);
  const focused = useLayout((layout) => layout.sidesHidden);
  const typewriter = usePreferences((preferences) => preferences.typewriter);
  useEffect(() => {
    if (!focused) return;
    editor.view.focus();
    if (typewriter) holdLine(editor.view);
  }, [editor, focused, typewriter]);
  useEffect(() => {
    if (sought?.chapterId !== chapter.id) return;
    useSoughtQuote.setState({ sought: null });
    selectQuote(editor, { paragraph_id: null, start: 0, quote: sought.quote });
  }, [sought, chapter.id, editor]);
  return null;
}
