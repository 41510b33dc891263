import { Editable, ForOwner } from "@/access/access";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { usePage } from "@/app/usePage";
import { Import } from "@/importing/Import";
import { Section } from "@/ui/Section";
import { Tabs } from "@/ui/Tabs";
import { About, StyleProfile } from "./About";
import { Craft } from "./Craft";
import { DeleteBook } from "./DeleteBook";
import { Export } from "./Export";
import { Mirror } from "./Mirror";
import { Prompts } from "./Prompts";
import { References } from "./References";

const SETTINGS = { about: About, craft: Craft, style: StyleProfile };
const PAGES = { ...SETTINGS, prompts: Prompts, references: References, files: Files };

export function BookSettingsScreen() {
  const labels = {
    about: say("The story", "故事"),
    craft: say("Mode and genre", "模式与题材"),
    style: say("Style", "文风"),
    prompts: say("Prompts", "提示词"),
    references: say("References", "参考资料"),
    files: say("Export and import", "导出与导入"),
  };
  const [page, setPage] = usePage(labels);
  const Page = PAGES[page];
  return (
    <div className="screen stack loose">
      <header className="stack">
        <h1>{say("Book and files", "本书与文件")}</h1>
        <Tabs of={labels} value={page} onChange={setPage} />
      </header>
      {page in SETTINGS ? (
        <Editable>
          <Page />
        </Editable>
      ) : (
        <Page />
      )}
    </div>
  );
}

function Files() {
  return (
    <>
      <Export />
      <ForOwner>
        <Mirror />
        <Section title={say("Import a newer copy", "导入更新的稿子")}>
          <Import
            into={useBook().name}
            label={say("Drop it here: only what differs will change", "拖到这里，只会更新有变化的部分")}
          />
        </Section>
        <DeleteBook />
      </ForOwner>
    </>
  );
}
