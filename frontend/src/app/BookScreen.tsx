import { useQuery } from "@tanstack/react-query";
import { Redirect, Route, Switch, useRoute } from "wouter";
import { useAllowed } from "@/access/access";
import { bookQuery } from "@/api/queries";
import { NoChapters } from "@/contents/NewChapter";
import { Sidebar } from "@/contents/Sidebar";
import { Desk } from "@/desk/Desk";
import { toggleSides, useLayout } from "@/desk/layout";
import { Boundary } from "@/ui/Boundary";
import { Loaded } from "@/ui/feedback";
import { useShortcuts } from "@/ui/useShortcuts";
import { BookContext, useBook, useLastChapter } from "./book";
import { usePreferences } from "./preferences";
import { chapterPath } from "./routes";
import { dailyScreens, otherScreens } from "./screens";

export function BookScreen({ name }: { name: string }) {
  const sidesHidden = useLayout((layout) => layout.sidesHidden);
  const typewriter = usePreferences((preferences) => preferences.typewriter);
  const allowed = useAllowed();
  const [atDesk] = useRoute("/books/:book/chapters/:n");
  useShortcuts({ "$mod+Backslash": () => atDesk && toggleSides() });
  const query = useQuery(bookQuery(name));
  const [, addressed] = useRoute("/books/:book/*?");
  // A refresh can render this after the address has left the book and before the router hears: do not turn it back.
  if (addressed?.book !== name) return null;
  return (
    <Loaded steady query={query}>
      {(book) => (
        <BookContext value={book}>
          <title>{book.title}</title>
          <div className="workbench" data-sides-hidden={sidesHidden && atDesk} data-typewriter={typewriter}>
            <Sidebar />
            <main className="grow">
              <Switch>
                <Route path="/books/:book/chapters/:n">{({ n }) => <Desk key={n} n={n} />}</Route>
                {[...dailyScreens(), ...otherScreens()].filter(allowed).map(({ path, view: View }) => (
                  <Route key={path} path={`/books/:book/${path}/*?`}>
                    <Boundary key={path}>
                      <View />
                    </Boundary>
                  </Route>
                ))}
                <Route component={Resume} />
              </Switch>
            </main>
          </div>
        </BookContext>
      )}
    </Loaded>
  );
}

function Resume() {
  const { name } = useBook();
  const chapter = useLastChapter();
  return chapter ? <Redirect to={chapterPath(name, chapter.id)} replace /> : <NoChapters />;
}
