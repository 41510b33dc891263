import { useMutation, useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { api, reply } from "@/api/client";
import type { Answer } from "@/api/types";
import { say } from "@/app/language";
import { IconButton } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Form, Submit, useFields } from "@/ui/Form";
import { Loaded } from "@/ui/feedback";
import { CheckField, NumberField, TextArea } from "@/ui/fields";
import { preferencesQuery } from "./useRun";

type Stored = Answer<"/autopilot/preferences">;

export function Preferences({ onClose }: { onClose: () => void }) {
  const query = useQuery(preferencesQuery);
  return (
    <Dialog title={say("Autopilot preferences", "自动写作偏好")} onClose={onClose}>
      <Loaded query={query}>{(stored) => <Fields stored={stored} onClose={onClose} />}</Loaded>
    </Dialog>
  );
}

function Fields({ stored, onClose }: { stored: Stored; onClose: () => void }) {
  const { values, bind, change } = useFields(stored);
  const save = useMutation({
    mutationFn: () => reply(api.PATCH("/autopilot/preferences", { body: values })),
    onSuccess: onClose,
  });
  const limit = (name: keyof Stored["standard"], label: string, max: number) => (
    <NumberField
      label={label}
      min={0}
      max={max}
      value={values.standard[name]}
      onChange={(value) => change({ standard: { ...values.standard, [name]: value ?? 0 } })}
    />
  );
  return (
    <Form onSubmit={save.mutate}>
      <TextArea
        label={say("What you want, or never want, in any book", "每本书都想要的，或绝不想要的")}
        rows={3}
        {...bind("likes")}
      />
      <NumberField
        label={say("Chapters in a run", "每次写几章")}
        required
        min={1}
        value={values.chapters || null}
        onChange={(chapters) => change({ chapters: chapters ?? 0 })}
      />
      <CheckField label={say("Write five chapters at a time", "五章同时写")} {...bind("parallel")} />
      <details>
        <summary>{say("Where the grades begin", "评级的分数线")}</summary>
        <div className="columns grades">
          {limit("steady_rubric", say("Steady: rubric, of 80", "稳：评分（满分 80）"), 80)}
          {limit("steady_answers", say("Steady: human answers, of 11", "稳：十一问过几问"), 11)}
          {limit("thin_rubric", say("Thin: rubric", "薄：评分"), 80)}
          {limit("thin_answers", say("Thin: human answers", "薄：十一问过几问"), 11)}
        </div>
      </details>
      {values.learned.length > 0 && <h3>{say("Lessons kept from earlier books", "从以前的书里留下的教训")}</h3>}
      {values.learned.map((book) => (
        <div key={book.title} className="row small">
          <p className="grow">
            <strong>{book.title}</strong> <span className="muted">{book.lessons.join(" ")}</span>
          </p>
          <IconButton
            icon={X}
            label={say("Forget its lessons and style", "忘掉这本书的教训和文风")}
            onClick={() => change({ learned: values.learned.filter((other) => other !== book) })}
          />
        </div>
      ))}
      <Submit busy={save.isPending} label={say("Save", "保存")} />
    </Form>
  );
}
