import { useQuery } from "@tanstack/react-query";
import { say } from "@/app/language";
import { DelegateButton } from "@/integrate/DelegateButton";
import { Button } from "@/ui/Button";
import { Loaded } from "@/ui/feedback";
import { setDraft } from "./Composer";
import { specialistsQuery } from "./roles";

const resourceNames = (): Record<string, string> => ({
  work: say("the book", "书籍信息"),
  setting: say("the world", "世界设定"),
  character: say("characters", "人物"),
  relation: say("relationships", "关系"),
  state: say("states", "状态"),
  outline: say("outlines", "章纲"),
  foreshadow: say("foreshadows", "伏笔"),
  plotline: say("plotlines", "情节线"),
  event: say("events", "事件"),
  branch: say("branches", "分支"),
  chapter: say("chapters", "正文"),
  summary: say("summaries", "摘要"),
  context: say("context", "上下文"),
  finding: say("findings", "批注"),
});

export function Specialists({ book, onCall }: { book?: string; onCall: () => void }) {
  const names = resourceNames();
  const verbs = {
    upsert: say("Writes", "可写"),
    revise: say("Revises", "可改"),
    delete: say("Deletes", "可删"),
    query: say("Reads", "可读"),
  };
  const call = (name: string) => {
    setDraft(`@${name} `);
    onCall();
  };
  return (
    <div className="chat-scroll">
      <Loaded query={useQuery(specialistsQuery())}>
        {({ specialists }) =>
          specialists.map(({ name, title, when, persona, may }) => (
            <section key={name} className="card chat-card" aria-label={title}>
              <h3>{title}</h3>
              <p>{when}</p>
              <details className="muted small">
                <summary>{say("Manner and permissions", "性格与权限")}</summary>
                <p>{persona}</p>
                <dl className="chat-fields">
                  {Object.entries(verbs).map(
                    ([verb, label]) =>
                      may[verb] && (
                        <div key={verb}>
                          <dt>{label}</dt>
                          <dd>{may[verb].map((resource) => names[resource]).join(say(", ", "、"))}</dd>
                        </div>
                      ),
                  )}
                </dl>
              </details>
              <div className="row">
                <Button small onClick={() => call(name)}>
                  @{name}
                </Button>
                {book && <DelegateButton specialist={name} book={book} />}
              </div>
            </section>
          ))
        }
      </Loaded>
    </div>
  );
}
