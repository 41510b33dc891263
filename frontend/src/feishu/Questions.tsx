import { useMutation } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, inBook, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { useBook } from "@/app/book";
import { languageTag, say } from "@/app/language";
import { chapterPath } from "@/app/routes";
import { saveFirst } from "@/sync/chapters";
import { Button } from "@/ui/Button";
import { Diff } from "@/ui/Diff";
import { Badge } from "@/ui/feedback";
import { Paged } from "@/ui/Paged";
import { Section } from "@/ui/Section";

type Question = Schemas["FeishuQuestion"];
type Choice = Question["choices"][number];

const wording = (): Record<Question["kind"], { name: string } & Partial<Record<Choice, string>>> => ({
  conflict: {
    name: say("Changed on both sides", "两边都有改动"),
    here: say("Keep mine", "保留本地的"),
    feishu: say("Take Feishu's", "采用飞书的"),
    both: say("Keep both", "两个都留"),
  },
  deleted: {
    name: say("Deleted in Feishu", "在飞书里被删除"),
    here: say("Put it back in Feishu", "恢复到飞书"),
    feishu: say("Delete it here too", "本地也删除"),
  },
  published: {
    name: say("Published, and edited in Feishu", "已发布的章节被修改"),
    here: say("Keep the published text", "保留已发布的文字"),
    feishu: say("Take the edit", "采用修改"),
  },
  refused: {
    name: say("Not taken", "未被采纳"),
    here: say("Put it back in Feishu", "把飞书改回去"),
    feishu: say("Take it anyway", "仍然采用"),
  },
});

function useAnswer() {
  const { name } = useBook();
  return useMutation({
    async mutationFn(body: Schemas["FeishuAnswers"]) {
      await saveFirst();
      return reply(api.POST("/books/{book}/feishu/answers", { ...inBook(name), body }));
    },
  });
}

export function Questions({ questions }: { questions: Question[] }) {
  const answer = useAnswer();
  const deleted = questions.filter(({ kind }) => kind === "deleted").map(({ id }) => id);
  if (!questions.length) return null;
  return (
    <Section
      title={say(`Waiting for your word (${questions.length})`, `等你决定（${questions.length}）`)}
      hint={say(
        "Until you choose, each side keeps its own version, and a chapter in conflict is not sent to Feishu.",
        "决定之前，两边各自保留自己的版本；有冲突的章节暂不写入飞书。",
      )}
    >
      {deleted.length > 1 && (
        <div className="row">
          <Button small onClick={() => answer.mutate({ question_ids: deleted, keep: "here" })}>
            {say(`Put all ${deleted.length} deleted back`, `恢复全部 ${deleted.length} 项删除`)}
          </Button>
        </div>
      )}
      <Paged items={questions}>{(question) => <Asked key={question.id} {...question} />}</Paged>
    </Section>
  );
}

const Nothing = () => <p className="muted">{say("(nothing)", "（没有内容）")}</p>;

function Asked({ id, kind, subject, chapter_id, here, there, reason, choices }: Question) {
  const { name, language } = useBook();
  const answer = useAnswer();
  const words = wording()[kind];
  return (
    <li className="stack">
      <div className="row wrap">
        <Badge tone={kind === "conflict" ? "medium" : kind === "refused" ? "low" : "high"}>{words.name}</Badge>
        {chapter_id ? (
          <Link className="link" href={chapterPath(name, chapter_id)}>
            {subject}
          </Link>
        ) : (
          subject
        )}
      </div>
      {kind === "deleted" ? (
        here && <p className="muted small">{say("Its document is now empty.", "文档里的正文被清空了。")}</p>
      ) : (
        <div className="feishu-sides" lang={languageTag(language)}>
          <div>
            <p className="muted small">{say("Here", "本地")}</p>
            {here ? <Diff before={here} after={there} /> : <Nothing />}
          </div>
          <div>
            <p className="muted small">{say("In Feishu", "飞书")}</p>
            {there ? <Diff before={here} after={there} /> : <Nothing />}
          </div>
        </div>
      )}
      {reason && <p className="muted small">{reason}</p>}
      <div className="row wrap end">
        {choices.map((keep) => (
          <Button
            key={keep}
            small
            look={kind === "deleted" && keep === "feishu" ? "danger" : "plain"}
            disabled={answer.isPending}
            onClick={() => answer.mutate({ question_ids: [id], keep })}
          >
            {words[keep]}
          </Button>
        ))}
      </div>
    </li>
  );
}
