import { ChevronLeft } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { goBack } from "@/app/routes";
import { IconButton } from "@/ui/Button";
import { Tabs } from "@/ui/Tabs";
import { Health } from "./Health";
import { Jobs } from "./Jobs";
import { Spending } from "./Spending";
import "./usage.css";

export const usageTitle = () => say("Usage and jobs", "用量与任务");

export function UsageScreen() {
  return (
    <main className="screen stack loose">
      <title>{usageTitle()}</title>
      <Parts>
        <IconButton icon={ChevronLeft} label={say("Back", "返回")} onClick={goBack} />
        <h1 className="grow">{usageTitle()}</h1>
      </Parts>
    </main>
  );
}

export function BookUsageScreen() {
  return (
    <div className="screen stack loose">
      <Parts book={useBook().name}>
        <h1>{usageTitle()}</h1>
        <p className="grow">
          <Link className="link small" href="/usage">
            {say("See all books", "看所有书")}
          </Link>
        </p>
      </Parts>
    </div>
  );
}

function Parts({ book, children }: { book?: string; children: ReactNode }) {
  const [days, setDays] = useState<"7" | "30" | "3660">("30");
  const periods = { 7: say("7 days", "7 天"), 30: say("30 days", "30 天"), 3660: say("All time", "全部") };
  return (
    <>
      <header className="row">
        {children}
        <Tabs of={periods} value={days} onChange={setDays} />
      </header>
      <Jobs book={book} />
      <Spending book={book} days={Number(days)} />
      <Health book={book} days={Number(days)} />
    </>
  );
}
