import { useQuery } from "@tanstack/react-query";
import { api, reply } from "@/api/client";
import { interfaceLanguage } from "@/app/language";
import { Warnings } from "@/ui/feedback";

/** The library is in a synced folder or on a network share. */
export function StorageWarnings() {
  const storage = useQuery({ queryKey: ["storage", interfaceLanguage()], queryFn: () => reply(api.GET("/storage")) });
  return <Warnings of={storage.data?.warnings} />;
}
