import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, reply } from "@/api/client";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import { useFields } from "@/ui/Form";
import { Loaded } from "@/ui/feedback";
import { CheckField, SelectField } from "@/ui/fields";
import { download } from "@/ui/files";
import { Section } from "@/ui/Section";
import { Copyable } from "./Copyable";

export function OutsideAgents() {
  const [open, setOpen] = useState(false);
  const title = say("Outside agents", "外部智能体");
  const hint = say(
    "An agent such as DeepSeek Harness can write here with its own model, through MCP. It needs no key in Inkledger.",
    "DeepSeek Harness 等智能体可以通过 MCP，用它自己的模型在这里写作，墨账里不必填密钥。",
  );
  return (
    <Section title={title} hint={hint}>
      <div>
        <Button onClick={() => setOpen(true)}>{say("Connect an agent", "接入智能体")}</Button>
      </div>
      {open && (
        <Dialog wide title={title} onClose={() => setOpen(false)}>
          <SetUps />
        </Dialog>
      )}
    </Section>
  );
}

function SetUps() {
  const { values, bind } = useFields({ host: "dsh", overHttp: false });
  const url = values.overHttp ? location.origin : undefined;
  const query = useQuery({
    queryKey: ["integration", url],
    queryFn: () => reply(api.GET("/integration", { params: { query: { url } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query}>
      {({ hosts, skill }) => {
        const chosen = hosts.find(({ host }) => host === values.host) ?? hosts[0];
        const options = Object.fromEntries(hosts.map(({ host, name }) => [host, name]));
        return (
          <>
            <SelectField label={say("Agent", "智能体")} hint={chosen?.where} options={options} {...bind("host")} />
            <CheckField
              label={say("The agent runs on another computer (HTTP)", "智能体在另一台电脑上（HTTP）")}
              {...bind("overHttp")}
            />
            <Copyable label={say("Set-up", "配置")} text={chosen?.text ?? ""}>
              <Button onClick={() => download("SKILL.md", new Blob([skill]))}>
                {say("Download the skill", "下载技能文件")}
              </Button>
            </Copyable>
          </>
        );
      }}
    </Loaded>
  );
}
