import { useMutation, useMutationState } from "@tanstack/react-query";
import { useMemo } from "react";
import { toast } from "sonner";
import { api, reply } from "@/api/client";
import { notesQuery, queryClient } from "@/api/queries";
import type { Decision, Note } from "@/api/types";
import { say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { replaceRange, selectRange } from "@/editor/commands";
import { highlightsOf } from "@/editor/highlights";
import { MOD } from "@/ui/useShortcuts";

export type Decide = (note: Note, decision: Exclude<Decision, "open">) => void;

const mutationKey = ["decide"];

/** Without those whose decision is on its way, which a refresh meanwhile would bring back under the author's keys. */
export function useUndecided(notes: readonly Note[] | undefined) {
  const decided = useMutationState({
    filters: { mutationKey, status: "pending" },
    select: ({ state }) => (state.variables as { id: string }).id,
  });
  return useMemo(() => notes?.filter(({ id }) => !decided.includes(id)), [notes, decided]);
}

/** Accept, ignore or reject a note, and hand the keyboard back to the text. */
export function useDecide(): Decide {
  const { book, chapter, editor, sync } = useOpenChapter();
  const { queryKey } = notesQuery(book.name, chapter.id);
  const { mutate: record } = useMutation({
    mutationKey,
    mutationFn: ({ id, decision }: { id: string; decision: Decision }) =>
      reply(
        api.POST("/books/{book}/notes/{note_id}", {
          params: { path: { book: book.name, note_id: id } },
          body: { decision },
        }),
      ),
    onMutate: ({ id }) => queryClient.setQueryData(queryKey, (notes) => notes?.filter((note) => note.id !== id)),
    onError: () => queryClient.invalidateQueries({ queryKey }),
  });

  return (note, decision) => {
    const anchor = highlightsOf(editor.state).anchors.find(({ id }) => id === note.id);
    if (!anchor) return;
    const { from, to } = anchor;
    if (decision === "accepted" && !editor.isEditable) {
      toast(say("This chapter is published, so its text is locked.", "本章已发布，正文已锁定。"));
      return;
    }
    record({ id: note.id, decision });
    editor.view.focus();
    if (decision === "accepted" && note.rewrite !== null) {
      replaceRange(editor, from, to, note.rewrite);
      void sync.save();
      toast(say(`Rewritten. ${MOD}+Z takes it back.`, `已改写，按 ${MOD}+Z 可撤销。`), { id: "note" });
      return;
    }
    if (decision === "accepted") selectRange(editor, from, to);
    const done = {
      accepted: say("Accepted. The passage is selected for you to mend.", "已采纳。原文已选中，请动手修改。"),
      ignored: say("Ignored. This note will not come back.", "已忽略，这条批注不会再出现。"),
      rejected: say("Marked as wrong.", "已标为误报。"),
    };
    const undo = { label: say("Undo", "撤销"), onClick: () => record({ id: note.id, decision: "open" }) };
    toast(done[decision], { id: `note-${note.id}`, action: undo });
  };
}
