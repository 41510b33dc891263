/** What the token may do. The server enforces it; the page only leaves out what would be refused. */
import { useQuery } from "@tanstack/react-query";
import { createContext, type ReactNode, useContext } from "react";
import { api, reply } from "@/api/client";
import { queryClient } from "@/api/queries";
import { useToken } from "@/api/token";
import type { Schemas } from "@/api/types";
import { say } from "@/app/language";
import { Loaded } from "@/ui/feedback";

const AccessContext = createContext<Schemas["Access"]>({ name: "author", level: "owner" });

// What one token was told is not for the next to see.
useToken.subscribe(({ token }, before) => token !== before.token && queryClient.clear());

export function WithAccess({ children }: { children: ReactNode }) {
  const access = useQuery({ queryKey: ["access"], queryFn: () => reply(api.GET("/access")), staleTime: "static" });
  return (
    <Loaded steady query={access}>
      {(granted) => <AccessContext value={granted}>{children}</AccessContext>}
    </Loaded>
  );
}

export function useAccess() {
  const { name, level } = useContext(AccessContext);
  return { name, level, owner: level === "owner", writes: level !== "read" };
}

export const ForOwner = ({ children }: { children: ReactNode }) => useAccess().owner && children;

export const ForWriters = ({ children }: { children: ReactNode }) => useAccess().writes && children;

/** Fields that change the book. A reader is shown their values, locked, and none of the buttons among them. */
export function Editable({ children }: { children: ReactNode }) {
  if (useAccess().writes) return children;
  return (
    <fieldset className="locked" disabled>
      {children}
    </fieldset>
  );
}

/** A screen or panel that only some tokens can use. */
export interface Restricted {
  needs?: "writes" | "owner";
}

export function useAllowed() {
  const access = useAccess();
  return ({ needs }: Restricted) => !needs || access[needs];
}

export const levelLabels = () => ({
  read: say("Read only", "只读"),
  write: say("Read and write", "读写"),
  owner: say("Owner", "书库主人"),
});
