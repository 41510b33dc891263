import { useQuery } from "@tanstack/react-query";
import { api, inBook, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { useBook } from "@/app/book";
import { formatLength, say } from "@/app/language";
import { Button } from "@/ui/Button";
import { CommittedNumber, CommittedText } from "@/ui/committed";
import { Loaded } from "@/ui/feedback";
import { CheckField } from "@/ui/fields";
import { LinesField } from "@/ui/lists";
import { Section } from "@/ui/Section";
import { useAutosaved } from "@/ui/useAutosaved";
import { GenreField } from "./GenreField";
import { useChangeBook } from "./useChangeBook";
import "./book.css";

type View = Schemas["CraftView"];

/** The writing mode, genre profile and preset, each with what it means. */
export function Craft() {
  const { name, settings } = useBook();
  const { mutate: change } = useChangeBook();
  const query = useQuery({
    queryKey: ["book", name, "craft"],
    queryFn: () => reply(api.GET("/books/{book}/craft", inBook(name))),
  });
  return (
    <Loaded query={query}>
      {(view) => (
        <>
          <Section title={say("Writing mode", "写作模式")}>
            <div className="columns">
              {view.modes.map(({ id, name, meaning }) => (
                <Option key={id} name={name} on={id === view.mode} choose={() => change({ settings: { mode: id } })}>
                  {meaning}
                </Option>
              ))}
            </div>
          </Section>
          <Profile {...view} />
          <Presets {...view} />
          <Numbers {...view} />
          <CheckField
            label={say("Hold the prose check to the strict limits", "文字体检采用严格标准")}
            hint={say(
              "Fixed limits in place of the default baseline and your anchor chapters. Most human chapters break some.",
              "用固定的限值代替默认基准和你的基准章。多数真人写的章节也会超出其中几项。",
            )}
            value={settings.prose.strict}
            onChange={(strict) => change({ settings: { prose: { ...settings.prose, strict } } })}
          />
        </>
      )}
    </Loaded>
  );
}

function Option({ name, on, choose, children }: { name: string; on: boolean; choose(): void; children: string }) {
  return (
    <button type="button" className="card choice option" aria-pressed={on} onClick={choose}>
      <strong>{name}</strong>
      <span className="muted small">{children}</span>
    </button>
  );
}

function Profile({ profile }: View) {
  const { settings } = useBook();
  const { mutate: change, mutateAsync: save } = useChangeBook();
  const { bind } = useAutosaved({ avoid: settings.avoid }, (settings) => save({ settings }));
  return (
    <Section
      title={say("Genre profile", "题材档案")}
      hint={say(
        "The writer is told this. Type over the genre's words to use your own.",
        "这些会告诉写作模型。填上你自己的，就不用题材默认的了。",
      )}
    >
      <GenreField value={settings.genre} onChange={(genre) => change({ settings: { genre } })} />
      <CommittedText
        label={say("Tone", "基调")}
        placeholder={profile.tone}
        value={settings.tone}
        onChange={(tone) => change({ settings: { tone } })}
      />
      <CommittedText
        label={say("Pacing", "节奏")}
        placeholder={profile.pacing}
        value={settings.craft.pacing ?? ""}
        onChange={(pacing) => change({ settings: { craft: { ...settings.craft, pacing: pacing || null } } })}
      />
      <LinesField
        label={say("Patterns to avoid, besides the genre's below", "要避开的套路（题材自带的列在下面）")}
        {...bind("avoid")}
      />
      <ul className="muted small patterns">
        {profile.avoid.map((pattern) => (
          <li key={pattern}>{pattern}</li>
        ))}
      </ul>
    </Section>
  );
}

function Presets({ presets, craft, genre_preset }: View) {
  const { language } = useBook();
  const { mutate: change } = useChangeBook();
  const names = {
    serial: say("Web serial", "连载网文"),
    genre: say("Genre fiction", "类型小说"),
    literary: say("Literary", "文学"),
  };
  return (
    <Section
      title={say("Preset", "预设")}
      hint={say("What drafts aim at, and what the audit holds them to.", "起草照它写，审稿照它查。")}
    >
      <div className="columns">
        {presets.map(({ preset, target_length, closing_hook, foreshadow_window, focus }) => (
          <Option
            key={preset}
            name={names[preset] + (preset === genre_preset ? say(" (the genre's)", "（题材默认）") : "")}
            on={preset === craft.preset}
            choose={() => change({ settings: { preset: preset === genre_preset ? null : preset } })}
          >
            {say(
              `${formatLength(target_length, language)} a chapter\nClosing hook ${closing_hook} of 5\nForeshadows pay off within ${foreshadow_window} chapters\nReviews look at: ${focus}`,
              `每章 ${formatLength(target_length, language)}\n章末钩子 ${closing_hook}/5\n伏笔 ${foreshadow_window} 章内回收\n审稿重点：${focus}`,
            )}
          </Option>
        ))}
      </div>
    </Section>
  );
}

function Numbers({ craft }: View) {
  const { settings } = useBook();
  const { mutate: change } = useChangeBook();
  const own = (changes: Schemas["CraftSettings-Input"]) =>
    change({ settings: { craft: { ...settings.craft, ...changes } } });
  const numbers = {
    tolerance: say("Length tolerance (0–1)", "字数容差（0–1）"),
    dialogue_share: say("Dialogue share (0–1)", "对话占比（0–1）"),
    payoffs_per_thousand: say("Payoffs per 1,000", "每千字爽点"),
    closing_hook: say("Closing hook (0–5)", "章末钩子（0–5）"),
    foreshadow_window: say("Chapters to a payoff", "伏笔几章内回收"),
    blocking_level: say("Note level that blocks “final”", "几级批注阻止定稿"),
  };
  const weights = {
    setting: say("Setting", "设定"),
    character: say("Character", "人物"),
    foreshadow: say("Foreshadow", "伏笔"),
    timeline: say("Timeline", "时间线"),
    presence: say("Presence", "在场"),
  };
  const keys = <Labels extends object>(labels: Labels) => Object.keys(labels) as (keyof Labels & string)[];
  return (
    <details>
      <summary>{say("This book's own numbers", "为本书单独调整")}</summary>
      <div className="stack">
        <div className="columns craft-numbers">
          {keys(numbers).map((name) => (
            <CommittedNumber
              key={name}
              label={numbers[name]}
              value={craft[name]}
              onChange={(value) => own({ [name]: value })}
            />
          ))}
        </div>
        <CommittedText
          label={say("A review looks hardest at", "审稿重点")}
          value={craft.focus}
          onChange={(focus) => own({ focus: focus || null })}
        />
        <p className="muted small">
          {say("How much each kind of slip weighs when notes are sorted (0–1)", "批注排序时，各类问题的权重（0–1）")}
        </p>
        <div className="columns">
          {keys(weights).map((name) => (
            <CommittedNumber
              key={name}
              label={weights[name]}
              value={craft.weights[name]}
              onChange={(value) => own({ weights: { ...craft.weights, [name]: value } })}
            />
          ))}
        </div>
        <div className="row">
          <Button onClick={() => change({ settings: { craft: { pacing: settings.craft.pacing } } })}>
            {say("Back to the preset", "恢复为预设")}
          </Button>
        </div>
      </div>
    </details>
  );
}
