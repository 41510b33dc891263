import { useCallback, useLayoutEffect, useRef } from "react";

/** The latest `handler` behind a function that never changes, for the props of rows that should not render again. */
export function useSteady<Input extends unknown[], Output>(handler: (...input: Input) => Output) {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...input: Input) => latest.current(...input), []);
}
