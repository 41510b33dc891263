import { useMutation, useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { api, reply } from "@/api/client";
import { modelsQuery, SHOWN_IN_PLACE } from "@/api/queries";
import type { Answer, Schemas } from "@/api/types";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Callout, Failure, Loaded } from "@/ui/feedback";
import { SelectField } from "@/ui/fields";
import { Section } from "@/ui/Section";
import { ModelForm } from "./ModelForm";
import { type Role, roleLabels } from "./roles";

type Roster = Answer<"/models">;

export function Models() {
  return (
    <Section
      title={say("Models", "模型")}
      hint={say(
        "Keys stay on this computer and never reach the browser again.",
        "密钥只保存在这台电脑上，不会再传回浏览器。",
      )}
    >
      <Loaded query={useQuery(modelsQuery)}>{(roster) => <ModelList roster={roster} />}</Loaded>
    </Section>
  );
}

function ModelList({ roster }: { roster: Roster }) {
  const [editing, setEditing] = useState<{ saved?: Schemas["SavedModel"] } | null>(null);
  const [removing, setRemoving] = useState<Schemas["SavedModel"] | null>(null);
  return (
    <>
      {roster.environment && (
        <Callout>
          {say(
            `Environment variables put “${roster.environment}” in every chat role, whatever is set here.`,
            `环境变量已指定“${roster.environment}”承担所有对话角色，优先于这里的设置。`,
          )}
        </Callout>
      )}
      {!roster.models.length && !roster.environment && (
        <p className="muted">
          {say(
            "Drafts and model audits need a model. Add one: “Copy and paste” takes no key.",
            "起草和模型审稿需要一个模型。请先添加；选“复制粘贴”则不需要密钥。",
          )}
        </p>
      )}
      <ul className="lines">
        {roster.models.map((model) => (
          <li key={model.name} className="row">
            <strong>{model.profile.model || model.name}</strong>
            <span className="grow clip muted">{model.title}</span>
            <Button small look="quiet" onClick={() => setEditing({ saved: model })}>
              {say("Change", "修改")}
            </Button>
            <Button small look="quiet" onClick={() => setRemoving(model)}>
              {say("Remove…", "移除…")}
            </Button>
          </li>
        ))}
      </ul>
      {roster.models.length > 0 && <Roles roster={roster} />}
      <div>
        <Button icon={Plus} onClick={() => setEditing({})}>
          {say("Add a model", "添加模型")}
        </Button>
      </div>
      {removing && <Remove model={removing} onClose={() => setRemoving(null)} />}
      {editing && (
        <Dialog title={say("Model", "模型")} onClose={() => setEditing(null)}>
          <ModelForm roster={roster} saved={editing.saved} onSaved={() => setEditing(null)} />
        </Dialog>
      )}
    </>
  );
}

function Remove({ model: { name, profile }, onClose }: { model: Schemas["SavedModel"]; onClose: () => void }) {
  const remove = useMutation({
    meta: SHOWN_IN_PLACE,
    mutationFn: () => reply(api.DELETE("/models/{name}", { params: { path: { name } } })),
    onSuccess: onClose,
  });
  const title = profile.model || name;
  return (
    <Dialog title={say(`Remove ${title}?`, `移除 ${title}？`)} onClose={onClose}>
      <p>
        {say(
          "If it has a key, that is forgotten too, and must be entered to use it again.",
          "如有密钥，也会一并删除，再用时需要重新填写。",
        )}
      </p>
      <Failure error={remove.error} />
      <div className="row end">
        <Button look="danger" disabled={remove.isPending} onClick={() => remove.mutate()}>
          {say("Remove", "移除")}
        </Button>
      </div>
    </Dialog>
  );
}

function Roles({ roster }: { roster: Roster }) {
  const { mutate: assign } = useMutation({
    mutationFn: ({ role, name }: { role: Role; name: string }) =>
      reply(api.PUT("/models/roles/{role}", { params: { path: { role } }, body: { name: name || null } })),
  });
  const models = Object.fromEntries(
    roster.models.map(({ name, profile }) => [name, profile.model ? `${profile.model} (${name})` : name]),
  );
  const unset = (role: Role) =>
    role === "writer" || role === "embedding" ? say("None", "不使用") : say("As the writer", "同写作模型");
  return (
    <div className="columns">
      {(Object.entries(roleLabels()) as [Role, string][]).map(([role, label]) => (
        <SelectField
          key={role}
          label={label}
          options={{ "": unset(role), ...models }}
          value={roster.roles[role] ?? ""}
          onChange={(name) => assign({ role, name })}
        />
      ))}
    </div>
  );
}
