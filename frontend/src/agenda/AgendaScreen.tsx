import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { CalendarArrowDown, ChevronLeft, ChevronRight, Redo2, Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, reply } from "@/api/client";
import { settingsQuery } from "@/api/queries";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { goBack } from "@/app/routes";
import { AssistantDrawer } from "@/assistant/AssistantDrawer";
import { Button, IconButton } from "@/ui/Button";
import { Loaded } from "@/ui/feedback";
import { download } from "@/ui/files";
import { AskBox } from "./AskBox";
import { ItemDialog } from "./ItemDialog";
import { stepAgenda, useAsking } from "./requests";
import { Standing } from "./Standing";
import { formatDay, type Item, shiftDay } from "./times";
import { WeekView } from "./WeekView";
import "./agenda.css";

/** Reached from the shelf. */
export function AgendaScreen() {
  return (
    <main className="screen agenda stack">
      <title>{say("Agenda", "日程")}</title>
      <Agenda back={<IconButton icon={ChevronLeft} label={say("Back", "返回")} onClick={goBack} />} />
    </main>
  );
}

/** The same agenda beside a book, which is then the one that a goal speaks of. */
export function BookAgendaScreen() {
  return (
    <div className="screen agenda stack">
      <Agenda book={useBook().name} />
    </div>
  );
}

function Agenda({ book, back }: { book?: string; back?: ReactNode }) {
  const [day, setDay] = useState<string>();
  const [opened, open] = useState<Item | string>();
  const asking = useAsking(book);
  const query = useQuery({
    queryKey: ["agenda", day],
    queryFn: () => reply(api.GET("/agenda/week", { params: { query: { day } } })),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: true,
  });
  const exporting = useMutation({
    mutationFn: async () => download("agenda.ics", await reply(api.GET("/agenda/export", { parseAs: "blob" }))),
  });
  return (
    <>
      <header className="row">
        {back}
        <h1 className="grow">{say("Agenda", "日程")}</h1>
        <IconButton icon={Undo2} label={say("Undo", "撤销")} onClick={() => stepAgenda("undo")} />
        <IconButton icon={Redo2} label={say("Redo", "重做")} onClick={() => stepAgenda("redo")} />
        <Button look="quiet" icon={CalendarArrowDown} onClick={() => exporting.mutate()}>
          {say("Export .ics", "导出 .ics")}
        </Button>
        <AssistantDrawer book={book} />
      </header>
      <AskBox asking={asking} />
      <Loaded query={query}>
        {(week) => {
          const monday = week.days[0]?.day ?? week.today;
          const sunday = shiftDay(monday, 6);
          const when = `${monday} to ${sunday}`;
          return (
            <>
              <div className="row">
                <h2>{formatDay(shiftDay(monday, 3), { year: "numeric", month: "long" })}</h2>
                <IconButton
                  icon={ChevronLeft}
                  label={say("Previous week", "上一周")}
                  onClick={() => setDay(shiftDay(monday, -7))}
                />
                <IconButton
                  icon={ChevronRight}
                  label={say("Next week", "下一周")}
                  onClick={() => setDay(shiftDay(monday, 7))}
                />
                {(week.today < monday || week.today > sunday) && (
                  <Button look="quiet" onClick={() => setDay(undefined)}>
                    {say("This week", "回到本周")}
                  </Button>
                )}
                <span className="grow" />
                <Button
                  look="quiet"
                  disabled={sunday < week.today}
                  onClick={() => asking.mutate({ request: { verb: "replan", when } })}
                >
                  {say("Replan the week", "重排这一周")}
                </Button>
                <Button
                  look="quiet"
                  disabled={monday > week.today}
                  onClick={() => asking.mutate({ request: { verb: "review", when } })}
                >
                  {say("Review the week", "复盘这一周")}
                </Button>
              </div>
              <WeekView week={week} open={open} />
              <Standing week={week} book={book} open={open} ask={asking.mutate} />
              <Zone inUse={week.zone} />
            </>
          );
        }}
      </Loaded>
      {opened && <ItemDialog about={opened} book={book} onClose={() => open(undefined)} />}
    </>
  );
}

function Zone({ inUse }: { inUse: string }) {
  const chosen = useQuery(settingsQuery).data?.time_zone ?? "";
  const change = useMutation({
    mutationFn: (zone: string) => reply(api.PUT("/settings", { body: { time_zone: zone || null } })),
  });
  return (
    <label className="row muted small agenda-zone">
      {say("Time zone", "时区")}
      <select value={chosen} onChange={(event) => change.mutate(event.target.value)}>
        <option value="">{say("The computer's", "跟随电脑") + (chosen ? "" : ` · ${inUse}`)}</option>
        {[...new Set([chosen, ...Intl.supportedValuesOf("timeZone")])].map(
          (zone) => zone && <option key={zone}>{zone}</option>,
        )}
      </select>
    </label>
  );
}
