import { useEditorState } from "@tiptap/react";
import { useRef } from "react";
import { useAccess } from "@/access/access";
import type { Note } from "@/api/types";
import { say } from "@/app/language";
import { usePreferences } from "@/app/preferences";
import { useOpenChapter } from "@/desk/OpenChapter";
import { highlightsOf, updateHighlights } from "@/editor/highlights";
import { useShortcuts } from "@/ui/useShortcuts";
import { useSteady } from "@/ui/useSteady";
import { NoteCard } from "./NoteCard";
import { type Decide, useDecide } from "./useDecide";
import { useRailLayout } from "./useRailLayout";
import "./notes.css";

/** The margin: each open note beside its quote, outside the editable DOM. */
export function Rail({ notes }: { notes: readonly Note[] }) {
  const { editor } = useOpenChapter();
  const rail = useRef<HTMLElement>(null);
  const explained = usePreferences((preferences) => preferences.notesExplained);
  const { order, active } = useEditorState({
    editor,
    selector: ({ editor }) => {
      const { anchors, active } = highlightsOf(editor.state);
      return { order: anchors.map(({ id }) => id), active };
    },
  });
  const byId = new Map(notes.map((note) => [note.id, note]));
  const shown = order.flatMap((id) => byId.get(id) ?? []);
  const record = useDecide();
  const decide: Decide = useSteady((note, decision) => {
    usePreferences.setState({ notesExplained: true });
    record(note, decision);
  });
  const activate = useSteady((id: string) => editor.view.dispatch(updateHighlights(editor.state.tr, { active: id })));
  useRailLayout(editor, rail, `${shown.map(({ id }) => id)} ${active}`);
  useNoteKeys(rail, byId.get(active ?? ""), decide);

  return (
    <aside ref={rail} className="rail" aria-label={say("Margin notes", "批注")}>
      {shown.map((note, index) => (
        <NoteCard
          key={note.id}
          note={note}
          active={note.id === active}
          explain={!explained && index === 0}
          onFocus={activate}
          decide={decide}
        />
      ))}
    </aside>
  );
}

function useNoteKeys(rail: React.RefObject<HTMLElement | null>, note: Note | undefined, decide: Decide) {
  const { editor } = useOpenChapter();
  const { writes } = useAccess();
  const onCard = () => document.activeElement?.matches(".note") ?? false;
  const key = (decision: Parameters<Decide>[1]) => () =>
    writes && note && (onCard() || editor.isFocused) ? decide(note, decision) : false;

  const step = (forward: boolean) => () => {
    const { anchors, active } = highlightsOf(editor.state);
    const here = anchors.findIndex(({ id }) => id === active);
    const ahead = Math.max(
      0,
      anchors.findIndex(({ from }) => from >= editor.state.selection.head),
    );
    const next = here < 0 ? ahead - (forward ? 0 : 1) : here + (forward ? 1 : -1);
    const card = rail.current?.querySelector<HTMLElement>(`[data-note-id="${anchors.at(next % anchors.length)?.id}"]`);
    card?.focus({ preventScroll: true });
    requestAnimationFrame(() => card?.scrollIntoView({ block: "center" }));
  };

  useShortcuts({
    F8: step(true),
    "Shift+F8": step(false),
    ArrowDown: () => onCard() && step(true)(),
    ArrowUp: () => onCard() && step(false)(),
    Enter: () => onCard() && editor.view.focus(),
    Tab: key("accepted"),
    Escape: key("ignored"),
    "Alt+KeyX": key("rejected"),
    KeyX: () => onCard() && key("rejected")(),
  });
}
