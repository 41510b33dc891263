import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { goToScreen } from "@/app/routes";
import { Button } from "@/ui/Button";
import { Empty } from "@/ui/feedback";

export function NoForeshadows({ title }: { title: string }) {
  const { name } = useBook();
  return (
    <Empty title={title}>
      <p>
        {say(
          "Plan one, with the chapter by which it pays off. An audit also finds them in the text.",
          "可以先在大纲里写下一条，定好第几章回收；审稿时也会从正文里读出来。",
        )}
      </p>
      <Button onClick={() => goToScreen(name, "plan/foreshadow")}>{say("Go to the plan", "去大纲")}</Button>
    </Empty>
  );
}
