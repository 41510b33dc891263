import { useQuery } from "@tanstack/react-query";
import { ArrowUp } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useRef, useState } from "react";
import { create } from "zustand";
import { say } from "@/app/language";
import { IconButton } from "@/ui/Button";
import { completions, withName } from "./mentions";
import { specialistsQuery } from "./roles";

/** It outlives the panel, so that looking elsewhere loses no words. */
const useDraft = create(() => ({ text: "" }));

export const setDraft = (text: string, onlyIfEmpty = false) =>
  useDraft.setState((draft) => (onlyIfEmpty && draft.text ? draft : { text }));

/** Safari ends a composition before the Enter that confirms it, which it marks with this code. */
const IME_KEY = 229;

export function Composer({ busy, send }: { busy: boolean; send: (text: string) => void }) {
  const text = useDraft((draft) => draft.text);
  const [active, setActive] = useState(0);
  const [dismissed, setDismissed] = useState<string>();
  const box = useRef<HTMLTextAreaElement>(null);
  const id = useId();
  const specialists = useQuery(specialistsQuery()).data?.specialists ?? [];
  const offered = text === dismissed ? [] : completions(text, specialists);
  const chosen = offered[active % offered.length];
  useEffect(() => {
    if (text && document.activeElement !== box.current) box.current?.focus();
  }, [text]);

  const submit = () => {
    if (busy || !text.trim()) return;
    setDraft("");
    send(text.trim());
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY || event.shiftKey) return;
    const complete = () => chosen && setDraft(withName(text, chosen.name));
    const keys: Record<string, () => void> = chosen
      ? {
          ArrowDown: () => setActive(active + 1),
          ArrowUp: () => setActive(active + offered.length - 1),
          Enter: complete,
          Tab: complete,
          Escape: () => setDismissed(text),
        }
      : { Enter: submit };
    if (!keys[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    keys[event.key]?.();
  };
  return (
    <div className="chat-composer">
      {chosen && (
        <div id={id} className="chat-names" role="listbox" aria-label={say("Specialists", "专家")}>
          {offered.map((one) => (
            <button
              key={one.name}
              id={`${id}-${one.name}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={one === chosen}
              onClick={() => setDraft(withName(text, one.name))}
            >
              <span className="clip">
                <strong>{say(`@${one.name}`, `${one.title} @${one.name}`)}</strong>{" "}
                <span className="muted">{one.when}</span>
              </span>
            </button>
          ))}
        </div>
      )}
      <textarea
        ref={box}
        className="input"
        rows={2}
        aria-label={say("Message to the assistant", "给助手的消息")}
        aria-autocomplete="list"
        aria-controls={chosen && id}
        aria-activedescendant={chosen && `${id}-${chosen.name}`}
        placeholder={say("Say what you want. @ calls a specialist.", "直接说想做什么，@ 可点名专家")}
        value={text}
        onChange={(event) => {
          setDraft(event.target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      <IconButton icon={ArrowUp} label={say("Send", "发送")} disabled={busy || !text.trim()} onClick={submit} />
    </div>
  );
}
