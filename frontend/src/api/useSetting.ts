import { useMutation } from "@tanstack/react-query";
import { useState } from "react";

/**
 * For a control that is saved as it is changed: the value asked for, until the page has heard back, and a way to ask.
 * A mutation calls itself pending only a task later, by when React has put a checkbox back as it was.
 */
export function useSetting<Value>(save: (value: Value) => Promise<unknown>) {
  const [asked, setAsked] = useState<Value>();
  const { mutate } = useMutation({ mutationFn: (value: Value) => save(value) });
  function ask(value: Value) {
    setAsked(value);
    mutate(value, { onSettled: () => setAsked(undefined) });
  }
  return [asked, ask] as const;
}
