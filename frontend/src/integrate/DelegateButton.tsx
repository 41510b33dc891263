import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, reply } from "@/api/client";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Loaded } from "@/ui/feedback";
import { TextField } from "@/ui/fields";
import { useDebounced } from "@/ui/useDebounced";
import { Copyable } from "./Copyable";

interface Props {
  specialist: string;
  book: string;
}

/** For a specialist's card: a prompt that hands its work to an outside agent. */
export function DelegateButton(props: Props) {
  const [open, setOpen] = useState(false);
  const title = say("Delegation prompt", "委托提示词");
  return (
    <>
      <Button small look="quiet" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog wide title={title} onClose={() => setOpen(false)}>
          <Prompt {...props} />
        </Dialog>
      )}
    </>
  );
}

function Prompt({ specialist, book }: Props) {
  const [typed, setTyped] = useState("");
  const task = useDebounced(typed);
  const params = { path: { book, role: specialist }, query: { task } };
  const query = useQuery({
    queryKey: ["delegation", params],
    queryFn: () => reply(api.GET("/books/{book}/delegation/{role}", { params })),
    placeholderData: keepPreviousData,
  });
  const hint = say(
    "Give the prompt to an agent that is connected to Inkledger: see Settings → Team and agents.",
    "把提示词交给已接入墨账的智能体；接入方法见“设置 → 团队与智能体”。",
  );
  return (
    <>
      <TextField label={say("Task", "任务")} hint={hint} maxLength={1000} value={typed} onChange={setTyped} />
      <Loaded query={query}>{({ prompt }) => <Copyable label={say("Prompt", "提示词")} text={prompt} />}</Loaded>
    </>
  );
}
