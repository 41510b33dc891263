import { useQuery } from "@tanstack/react-query";
import { createPortal } from "react-dom";
import { Toaster } from "sonner";
import { Redirect, Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { ForWriters, WithAccess } from "@/access/access";
import { SignIn } from "@/access/SignIn";
import { AgendaScreen } from "@/agenda/AgendaScreen";
import { useServerEvents } from "@/api/events";
import { useToken } from "@/api/token";
import { PastePanel } from "@/paste/PastePanel";
import { SettingsScreen } from "@/settings/SettingsScreen";
import { Shelf } from "@/shelf/Shelf";
import { saveAbandonedDrafts } from "@/sync/chapters";
import { Boundary } from "@/ui/Boundary";
import { reachable } from "@/ui/reachable";
import { UsageScreen } from "@/usage/UsageScreen";
import { BookScreen } from "./BookScreen";
import { say } from "./language";
import { usePreferences } from "./preferences";
import { useAppearance } from "./useAppearance";

export function App() {
  const token = useToken((state) => state.token);
  const language = usePreferences((preferences) => preferences.language);
  useAppearance();
  // `say` is not a hook, so a change of language renders everything afresh.
  return (
    <>
      {token ? (
        <WithAccess key={token}>
          <Boundary>
            <Screens key={language} />
          </Boundary>
        </WithAccess>
      ) : (
        <SignIn />
      )}
      <Toaster
        expand
        position="bottom-left"
        offset={{ left: 8, bottom: 52 }}
        containerAriaLabel={say("Messages", "通知")}
      />
    </>
  );
}

function Screens() {
  const recovery = useQuery({ queryKey: ["recovery"], queryFn: saveAbandonedDrafts, staleTime: "static" });
  useServerEvents();
  if (recovery.isPending) return null;
  return (
    <Router hook={useHashLocation}>
      <Switch>
        <Route path="/" component={Shelf} />
        <Route path="/agenda" component={AgendaScreen} />
        <Route path="/usage" component={UsageScreen} />
        <Route path="/settings/*?" component={SettingsScreen} />
        <Route path="/books/:book/*?">{({ book }) => <BookScreen key={book} name={book} />}</Route>
        <Redirect to="/" replace />
      </Switch>
      <ForWriters>{createPortal(<PastePanel />, reachable)}</ForWriters>
    </Router>
  );
}
