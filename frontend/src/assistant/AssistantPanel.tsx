import { useOpenChapter } from "@/desk/OpenChapter";
import { addressOf, selectedPieces } from "@/revise/selection";
import { Conversation } from "./Conversation";

export function AssistantPanel() {
  const { book, chapter, editor } = useOpenChapter();
  const scene = () => ({
    chapter: chapter.id,
    selection: editor.state.selection.empty ? null : addressOf(selectedPieces(editor.state))?.selection,
  });
  return <Conversation book={book.name} scene={scene} />;
}
