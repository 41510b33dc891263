import { useAccess } from "@/access/access";
import { languageTag, say } from "@/app/language";
import { useChangeChapter } from "@/contents/useChangeChapter";
import { InlineText } from "@/ui/InlineText";
import { useOpenChapter } from "./OpenChapter";

export function ChapterTitle() {
  const { book, chapter } = useOpenChapter();
  const { mutate: change } = useChangeChapter(chapter.id);
  const { writes } = useAccess();
  return (
    <h1 className="chapter-title" lang={languageTag(book.language)}>
      {chapter.label}
      {writes ? (
        <InlineText
          label={say("Chapter title", "章名")}
          placeholder={say("Title", "章名")}
          value={chapter.title}
          onCommit={(title) => change({ title })}
        />
      ) : (
        <span>{chapter.title}</span>
      )}
    </h1>
  );
}
