import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { EyeOff } from "lucide-react";
import { useState } from "react";
import { ForWriters } from "@/access/access";
import { api, reply } from "@/api/client";
import type { Schemas } from "@/api/types";
import { formatNumber, say } from "@/app/language";
import { useOpenChapter } from "@/desk/OpenChapter";
import { Button, IconButton } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { Badge, Loaded, Warnings } from "@/ui/feedback";
import { useDebounced } from "@/ui/useDebounced";
import { useDraftRequest } from "@/writing/request";
import { PinButton } from "./PinButton";
import { useChoose } from "./useChoose";
import "./context.css";

type Manifest = Schemas["Manifest"];

const SHORTEST_DRAFT = 100;

/** What the write box would send now, and why. */
export function ContextPanel() {
  const { book, chapter } = useOpenChapter();
  const { request } = useDraftRequest(chapter.id);
  const length = (request.length ?? 0) >= SHORTEST_DRAFT ? request.length : undefined;
  const query = { mode: request.mode, guidance: useDebounced(request.guidance), length };
  const manifest = useQuery({
    queryKey: ["context", chapter.id, query],
    queryFn: () =>
      reply(
        api.GET("/books/{book}/chapters/{n}/context", { params: { path: { book: book.name, n: chapter.id }, query } }),
      ),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={manifest}>
      {(manifest) => (
        <>
          <Budget manifest={manifest} />
          <Account manifest={manifest} />
        </>
      )}
    </Loaded>
  );
}

/** What an earlier draft was sent. Nothing in it can be changed. */
export function PastManifest({ manifest }: { manifest: Manifest }) {
  const [used, room] = [manifest.tokens, manifest.budget].map(formatNumber);
  return (
    <>
      <p className="muted">{say(`${used} / ${room} tokens`, `${used} / ${room} token`)}</p>
      <Account manifest={manifest} past />
      <h3>{say("Prompt", "完整提示词")}</h3>
      <pre className="verbatim whole">{manifest.prompt}</pre>
    </>
  );
}

function Account({ manifest, past }: { manifest: Manifest; past?: boolean }) {
  return (
    <>
      <Warnings of={manifest.notices} />
      <div className="lines">
        {manifest.items.map((slot) => (
          <Slot
            key={slot.slot}
            slot={slot}
            documents={manifest.documents.filter((one) => one.slot === slot.slot)}
            past={past}
          />
        ))}
      </div>
      <LeftOut manifest={manifest} past={past} />
    </>
  );
}

function Budget({ manifest: { tokens, budget, profile, prompt } }: { manifest: Manifest }) {
  const [reading, setReading] = useState(false);
  const [used, room] = [tokens, budget].map(formatNumber);
  const exact = say("Prompt", "完整提示词");
  return (
    <div className="stack tight">
      <div className="row">
        <Badge>{profile === "lean" ? say("Lean", "精简") : say("Full", "完整")}</Badge>
        <span className="grow">{say(`${used} / ${room} tokens`, `${used} / ${room} token`)}</span>
        <Button small onClick={() => setReading(true)}>
          {exact}
        </Button>
      </div>
      <progress aria-label={say("Budget used", "已用预算")} max={budget} value={tokens} />
      <p className="muted small">
        {say(
          "What the next draft will be told. Looking calls no model.",
          "下一次起草会发给模型的内容。查看不调用模型。",
        )}
      </p>
      {reading && (
        <Dialog wide title={exact} onClose={() => setReading(false)}>
          <pre className="verbatim tall">{prompt}</pre>
        </Dialog>
      )}
    </div>
  );
}

function State({ state }: { state: Schemas["SlotAccount"]["state"] }) {
  if (state === "whole") return null;
  return <Badge tone="medium">{state === "cut" ? say("Cut", "已截短") : say("Left out", "未发送")}</Badge>;
}

interface SlotProps {
  slot: Schemas["SlotAccount"];
  documents: Manifest["documents"];
  past?: boolean;
}

function Slot({ slot, documents, past }: SlotProps) {
  const choose = useChoose();
  return (
    <details className="slot">
      <summary className="row">
        <span className="grow clip">{slot.title}</span>
        {slot.protected && <Badge tone="good">{say("Protected", "必带")}</Badge>}
        <State state={slot.state} />
        <span className="muted small">{formatNumber(slot.tokens)}</span>
      </summary>
      <ul className="stack tight">
        {documents.map(({ key, ...document }) => (
          <li key={key} className="row" title={`${document.source} ${document.fingerprint}`}>
            <div className="grow">
              <p className="clip">{document.title}</p>
              <p className="muted small">
                {document.why} · {formatNumber(document.characters_after)} / {formatNumber(document.characters_before)}{" "}
                {say("characters", "字")}
              </p>
            </div>
            <State state={document.state} />
            {!document.protected && !past && (
              <>
                <PinButton documentKey={key} pinned={document.pinned} />
                <ForWriters>
                  <IconButton
                    small
                    icon={EyeOff}
                    label={say("Do not send", "不再发送")}
                    onClick={() => choose({ key, choice: "drop" })}
                  />
                </ForWriters>
              </>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}

function LeftOut({ manifest: { excluded, missing }, past }: { manifest: Manifest; past?: boolean }) {
  const choose = useChoose();
  return (
    <>
      {excluded.length > 0 && <h3>{say("Left out", "没有发送的")}</h3>}
      {excluded.map(({ key, title, reason, dropped }) => (
        <div key={key} className="row small">
          <p className="grow">
            {title} <span className="muted">{reason}</span>
          </p>
          {dropped && !past && (
            <ForWriters>
              <Button small onClick={() => choose({ key, choice: "auto" })}>
                {say("Bring back", "恢复")}
              </Button>
            </ForWriters>
          )}
        </div>
      ))}
      {missing.length > 0 && <h3>{say("Missing", "还缺的")}</h3>}
      {missing.map(({ slot, reason }) => (
        <p key={slot + reason} className="muted small">
          {reason}
        </p>
      ))}
    </>
  );
}
