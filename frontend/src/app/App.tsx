import { useQuery } from "@tanstack/react-query";
import { Toaster } from "sonner";
import { Redirect, Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { AgendaScreen } from "@/agenda/AgendaScreen";
import { useServerEvents } from "@/api/events";
import { useToken } from "@/api/token";
import { PastePanel } from "@/paste/PastePanel";
import { SettingsScreen } from "@/settings/SettingsScreen";
import { Shelf } from "@/shelf/Shelf";
import { saveAbandonedDrafts } from "@/sync/chapters";
import { Empty } from "@/ui/feedback";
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
      {token ? <Screens key={language} /> : <SignedOut />}
      <Toaster position="bottom-left" containerAriaLabel={say("Messages", "通知")} />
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
        <Route path="/settings" component={SettingsScreen} />
        <Route path="/books/:book/*?">{({ book }) => <BookScreen key={book} name={book} />}</Route>
        <Redirect to="/" replace />
      </Switch>
      <PastePanel />
    </Router>
  );
}

function SignedOut() {
  return (
    <main className="screen">
      <Empty title={say("Open the workbench from Inkledger", "请从墨账打开工作台")}>
        <p>
          {say(
            "This page is not signed in. Start Inkledger with its launcher or the command below, and it opens a page that is. If it is already running, open the whole address that it printed, with its “#token=” part.",
            "这个页面还没有登录。双击启动程序，或运行下面的命令，墨账会自动打开已登录的页面。如果它已经在运行，请把运行窗口里的完整地址（带“#token=”）复制到浏览器。",
          )}
        </p>
        <code className="verbatim">inkledger serve</code>
      </Empty>
    </main>
  );
}
