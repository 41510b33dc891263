import { useQuery } from "@tanstack/react-query";
import { api, reply } from "@/api/client";
import type { Answer } from "@/api/types";
import { count, say } from "@/app/language";
import { Badge, Loaded } from "@/ui/feedback";
import { Section } from "@/ui/Section";

type Figure = Answer<"/usage/health">["figures"][number];

/** Each figure's name, and what to try when it misses its aim. */
const wordings = (): Record<Figure["name"], [string, string]> => ({
  first_word: [
    say("First word", "出第一个字"),
    say("Try a writer model that does not think first.", "可换一个不先思考的写作模型。"),
  ],
  finished_draft: [say("Finished passage", "写完一段"), say("Try a faster writer model.", "可换一个更快的写作模型。")],
  notes: [say("Notes arrive", "批注到达"), say("Try a faster auditor model.", "可换一个更快的审稿模型。")],
  notes_handled: [
    say("Notes handled", "批注处理率"),
    say("The Review screen handles many at once.", "可在“审稿”页批量处理。"),
  ],
  full_mode: [
    say("Drafts in full mode", "完整模式占比"),
    say("Keep full mode for key chapters.", "完整模式留给关键章节即可。"),
  ],
});

export function Health({ book, days }: { book?: string; days: number }) {
  const health = useQuery({
    queryKey: ["usage", "health", book, days],
    queryFn: () => reply(api.GET("/usage/health", { params: { query: { book, days } } })),
  });
  return (
    <Section
      title={say("The workbench's health", "工作台状况")}
      hint={say(
        "Worked out from this library's own records, and sent nowhere. Times are those that 95 in 100 stay within.",
        "按本书库自己的记录算出，不会上传。用时取 95 分位：一百次里有九十五次不超过它。",
      )}
    >
      <Loaded query={health}>
        {({ figures }) => (
          <ul className="columns">
            {figures.map((figure) => (
              <Gauge key={figure.name} {...figure} />
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}

function Gauge({ name, unit, value, samples, aim, better, met }: Figure) {
  const [label, cure] = wordings()[name];
  const amount = (one: number) =>
    unit === "share" ? `${Math.round(100 * one)}%` : `${Number(one.toFixed(1))} ${say("s", "秒")}`;
  return (
    <li className="gauge card stack tight">
      <h3>{label}</h3>
      <strong>{value === null ? "–" : amount(value)}</strong>
      <p className="muted small">
        {say("Aim", "目标")} {better === "lower" ? "<" : ">"} {amount(aim)}
      </p>
      <p className="muted small">
        {met === null ? (
          say("No data yet", "暂无数据")
        ) : (
          <>
            <Badge tone={met ? "good" : "medium"}>{met ? say("Met", "达标") : say("Missed", "未达标")}</Badge>{" "}
            {count(samples, "sample", "个样本")}
          </>
        )}
      </p>
      {met === false && <p className="small">{cure}</p>}
    </li>
  );
}
