import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { say } from "@/app/language";
import { Button } from "@/ui/Button";
import { copyText } from "@/ui/clipboard";

export function Copyable({ label, text, children }: { label: string; text: string; children?: ReactNode }) {
  const copy = async () =>
    (await copyText(text))
      ? toast(say("Copied.", "已复制。"))
      : toast.error(say("The browser refused. Select the text and copy it.", "浏览器不允许复制，请手动选中后复制。"));
  return (
    <>
      <textarea className="input verbatim" readOnly aria-label={label} value={text} />
      <div className="row end">
        {children}
        <Button icon={Copy} onClick={copy}>
          {say("Copy", "复制")}
        </Button>
      </div>
    </>
  );
}
