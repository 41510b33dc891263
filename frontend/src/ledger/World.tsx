import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, reply } from "@/api/client";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Empty, Loaded } from "@/ui/feedback";
import { FactList } from "./FactList";
import { State } from "./State";

const AT_A_GLANCE = 4;

/** Those whom the story has touched most lately, each as they stand; or all about one of them. */
export function World({ before }: { before: string }) {
  const { name: book } = useBook();
  const [name, setName] = useState("");
  const world = useQuery({
    queryKey: ["facts", book, "world", before],
    queryFn: () =>
      reply(api.GET("/books/{book}/world", { params: { path: { book }, query: { before: before || undefined } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <State before={before} chosen={[name, setName]} />
      {!name.trim() && (
        <Loaded query={world}>
          {(standings) =>
            standings.length ? (
              <div className="world">
                {standings.map(({ name, facts }) => (
                  <section key={name} className="card" aria-label={name}>
                    <div className="row">
                      <h2 className="grow clip">{name}</h2>
                      <Button small look="quiet" onClick={() => setName(name)}>
                        {say("All", "全部")}
                      </Button>
                    </div>
                    <FactList facts={facts.toReversed().slice(0, AT_A_GLANCE)} />
                  </section>
                ))}
              </div>
            ) : (
              <Empty
                title={
                  before
                    ? say("Nothing is known by then", "到这里还没有记录")
                    : say("Nothing is known yet", "还没有记录")
                }
              >
                {say(
                  "Facts are read from each chapter when it is audited. You can also add your own.",
                  "每章审稿时会把事实读进台账，也可以自己补记。",
                )}
              </Empty>
            )
          }
        </Loaded>
      )}
    </>
  );
}
