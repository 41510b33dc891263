import { useState } from "react";
import { runShortcut } from "./useShortcuts";

interface InlineTextProps {
  label: string;
  /** Shown before the text. */
  caption?: string;
  placeholder: string;
  value: string;
  onCommit: (value: string) => void;
}

/** A line of text edited in place: Enter or leaving it commits. What the server sends meanwhile does not disturb it. */
export function InlineText({ label, caption, placeholder, value, onCommit }: InlineTextProps) {
  const [edit, setEdit] = useState<{ of: string; text: string } | null>(null);
  const [focused, setFocused] = useState(false);
  if (edit && !focused && edit.of !== value) setEdit(null);
  const text = edit?.text ?? value;
  const commit = () => {
    setFocused(false);
    if (text.trim() !== value) onCommit(text.trim());
  };
  return (
    <label className={caption ? "row small muted" : "row grow"}>
      {caption}
      <input
        className="grow clip"
        aria-label={label}
        placeholder={placeholder}
        title={value}
        value={text}
        onChange={(event) => setEdit({ of: value, text: event.target.value })}
        onFocus={() => setFocused(true)}
        onBlur={commit}
        onKeyDown={({ nativeEvent, currentTarget }) => runShortcut({ Enter: () => currentTarget.blur() }, nativeEvent)}
      />
    </label>
  );
}
