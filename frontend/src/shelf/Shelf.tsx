import { useQuery } from "@tanstack/react-query";
import { CalendarDays, Gauge, Settings } from "lucide-react";
import { ForOwner, useAccess } from "@/access/access";
import { api, reply } from "@/api/client";
import { modelsQuery } from "@/api/queries";
import type { Schemas } from "@/api/types";
import icon from "@/app/icon.svg";
import { interfaceLanguage, languageTag, say } from "@/app/language";
import { usePreferences } from "@/app/preferences";
import { Rebuild } from "@/feishu/Rebuild";
import { Button, IconLink } from "@/ui/Button";
import { Loaded } from "@/ui/feedback";
import { ArchivedBook, BookCard } from "./BookCard";
import { StartBook } from "./StartBook";
import { StorageWarnings } from "./StorageWarnings";
import { Welcome } from "./Welcome";
import "./shelf.css";

export function Shelf() {
  const shelf = useQuery({ queryKey: ["books"], queryFn: () => reply(api.GET("/books")) });
  const language = interfaceLanguage() === "zh" ? "en" : "zh";
  return (
    <main className="screen stack loose">
      <title>{say("Inkledger", "墨账")}</title>
      <header className="row">
        <img src={icon} alt="" width={30} height={30} />
        <h1 className="grow">{say("Inkledger", "墨账")}</h1>
        <Button look="quiet" lang={languageTag(language)} onClick={() => usePreferences.setState({ language })}>
          {say("中文", "English")}
        </Button>
        <ForOwner>
          <IconLink href="/agenda" icon={CalendarDays} label={say("Agenda", "日程")} />
        </ForOwner>
        <IconLink href="/usage" icon={Gauge} label={say("Usage and jobs", "用量与任务")} />
        <IconLink href="/settings" icon={Settings} label={say("Settings", "设置")} />
      </header>
      <ForOwner>
        <StorageWarnings />
      </ForOwner>
      <Loaded query={shelf}>{({ books }) => <Books books={books} />}</Loaded>
    </main>
  );
}

function Books({ books }: { books: Schemas["BookCard"][] }) {
  const { owner } = useAccess();
  const models = useQuery({ ...modelsQuery, enabled: owner });
  const welcomed = usePreferences((preferences) => preferences.welcomed);
  if (owner && models.isPending) return null;
  if (!owner && !books.length)
    return (
      <p className="muted">
        {say("This token has no books. Ask the library's owner.", "这个令牌名下没有书，请联系书库主人。")}
      </p>
    );
  if (!books.length && !welcomed && models.data?.ready === false) return <Welcome roster={models.data} />;
  const [shelved, archived] = [books.filter((book) => !book.archived), books.filter((book) => book.archived)];
  return (
    <>
      {shelved.length > 0 && (
        <ul className="books">
          {shelved.map((book) => (
            <BookCard key={book.id} book={book} />
          ))}
        </ul>
      )}
      <ForOwner>
        <StartBook first={!books.length} />
        <Rebuild />
      </ForOwner>
      {archived.length > 0 && (
        <details>
          <summary>{say(`Archived (${archived.length})`, `已归档（${archived.length}）`)}</summary>
          <ul className="lines">
            {archived.map((book) => (
              <ArchivedBook key={book.id} book={book} />
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
