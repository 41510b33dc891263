import { queryOptions, useQuery } from "@tanstack/react-query";
import { api, reply } from "@/api/client";
import { interfaceLanguage, say } from "@/app/language";

export const specialistsQuery = () =>
  queryOptions({
    queryKey: ["specialists", interfaceLanguage()],
    queryFn: () => reply(api.GET("/specialists")),
    staleTime: "static",
  });

/** What to call whoever spoke or acted. A model goes by its own name. */
export function useActorName() {
  const specialists = useQuery(specialistsQuery()).data?.specialists;
  const others: Record<string, string> = {
    assistant: say("Assistant", "助手"),
    scheduler: say("Scheduler", "日程"),
    author: say("You", "你"),
    code: say("no model", "未用模型"),
    model: say("model", "模型"),
  };
  return (name: string) => specialists?.find((one) => one.name === name)?.title ?? others[name] ?? name;
}
