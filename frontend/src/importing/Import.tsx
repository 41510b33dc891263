import { useState } from "react";
import { ApiError } from "@/api/errors";
import type { Schemas } from "@/api/types";
import { count, formatLength, say } from "@/app/language";
import { goToBook } from "@/app/routes";
import { reportAffected } from "@/notes/affected";
import { Button } from "@/ui/Button";
import { CommittedText } from "@/ui/committed";
import { Dialog } from "@/ui/Dialog";
import { DropZone } from "@/ui/DropZone";
import { FileButton } from "@/ui/FileButton";
import { Callout, Failure, Warnings } from "@/ui/feedback";
import { CheckField, SelectField } from "@/ui/fields";
import { Parts } from "./Parts";
import { type Importing, useImport } from "./useImport";

type Report = Schemas["ImportReport"];

/** A place to drop files, and the preview that follows. With `into`, they are a newer copy of that book. */
export function Import({ label, into = "" }: { label: string; into?: string }) {
  const [files, setFiles] = useState<File[]>([]);
  return (
    <>
      <DropZone
        label={label}
        hint={say(
          "TXT, Markdown, DOCX, EPUB, a folder of chapters or an archive, with a bible file (.yaml) if you have one",
          "支持 TXT、Markdown、DOCX、EPUB、分章文件夹和存档；有设定文件（.yaml）可一并放入",
        )}
        onFiles={setFiles}
      />
      {files.length > 0 && <Preview files={files} into={into} onClose={() => setFiles([])} />}
    </>
  );
}

function Preview({ files, into, onClose }: { files: File[]; into: string; onClose: () => void }) {
  const importing = useImport(files, into);
  const { values, change, preview, run } = importing;
  const report = preview.data;
  const busy = preview.isFetching || run.isPending;
  const open = ({ book, affected }: Report) => {
    reportAffected(book, affected);
    goToBook(book);
  };
  return (
    <Dialog wide title={say("Import", "导入预览")} onClose={onClose}>
      {report && <Summary report={report} />}
      <Reading {...importing} />
      {preview.error && <Unreadable error={preview.error} choose={(encoding) => change({ encoding })} />}
      <Warnings of={report?.warnings} />
      {report && report.chapters.length > 0 && <Parts report={report} importing={importing} />}
      {report?.action === "updated" && (
        <CheckField
          label={say(
            "Overwrite: also replace chapters that are published or were edited here since",
            "已发布的、在墨账里改过的章节也一并覆盖",
          )}
          value={values.overwrite}
          onChange={(overwrite) => change({ overwrite })}
        />
      )}
      <Failure error={run.error} />
      <div className="row">
        <FileButton
          label={values.bible?.name ?? say("Add a bible file", "添加设定文件")}
          accept=".yaml,.yml"
          onFile={(bible) => change({ bible })}
        />
        {values.adjustments.length > 0 && (
          <Button onClick={() => change({ adjustments: values.adjustments.slice(0, -1), show: null })}>
            {say("Undo the last merge or split", "撤销上一次合并或拆分")}
          </Button>
        )}
        <span className="grow">{busy && <progress aria-label={say("Reading", "正在读取")} />}</span>
        <Button look="primary" disabled={busy || !report} onClick={() => run.mutate(undefined, { onSuccess: open })}>
          {say("Import", "导入")}
        </Button>
      </div>
    </Dialog>
  );
}

function Summary({ report }: { report: Report }) {
  const parts = [
    report.volumes.length > 0 && count(report.volumes.length, "volume", "卷"),
    count(report.chapters.filter(({ number }) => number).length, "chapter", "章"),
    formatLength(report.length, report.language),
    report.entries > 0 && say(`${report.entries} in the bible`, `${report.entries} 条设定`),
    report.planned > 0 && count(report.planned, "plan", "章大纲"),
  ];
  return (
    <>
      <p>
        <strong className="serif">{report.title}</strong>
        {" · "}
        <span className="muted">{parts.filter(Boolean).join(" · ")}</span>
      </p>
      {report.action === "updated" && (
        <Callout>
          {say(
            `This updates the book “${report.book}”, changing only what differs. For a separate book, give another short name.`,
            `将更新已有的“${report.book}”，只改有变化的部分。想另存为一本新书，请换一个简称。`,
          )}
        </Callout>
      )}
    </>
  );
}

/** A change to how the file is read numbers its parts anew, so merges and splits do not outlive it. */
function Reading({ values, change, preview: { data: report } }: Importing) {
  const reread = (choice: { encoding: string } | { pattern: string }) =>
    change({ ...choice, adjustments: [], show: null });
  const automatic = (found = "") => `${say("Automatic", "自动识别")} ${found && `(${found})`}`;
  const encodings = [...(report?.encodings ?? []), values.encoding].filter(Boolean);
  const patterns = (report?.patterns ?? []).map(({ name, example, headings }) => [name, `${example} × ${headings}`]);
  return (
    <div className="columns">
      <CommittedText
        label={say("Short name", "简称")}
        placeholder={report?.book}
        value={values.book}
        onChange={(book) => change({ book })}
      />
      <SelectField
        label={say("Encoding", "编码")}
        options={{
          "": automatic(values.encoding ? "" : report?.encoding),
          ...Object.fromEntries(encodings.map((name) => [name, name])),
        }}
        value={values.encoding}
        onChange={(encoding) => reread({ encoding })}
      />
      <SelectField
        label={say("Headings look like", "章节标题样式")}
        options={{
          [values.pattern]: values.pattern,
          "": automatic(),
          ...Object.fromEntries(patterns),
          none: say("There are none", "不分章"),
        }}
        value={values.pattern}
        onChange={(pattern) => reread({ pattern })}
      />
      <CommittedText
        label={say("Or your own pattern", "或自定义样式")}
        placeholder={say("Night {n}", "第{n}夜")}
        value={values.pattern.includes("{n}") ? values.pattern : ""}
        onChange={(pattern) => reread({ pattern })}
      />
    </div>
  );
}

function Unreadable({ error, choose }: { error: Error; choose: (encoding: string) => void }) {
  if (!(error instanceof ApiError && error.code === "ambiguous_encoding")) return <Failure error={error} />;
  return (
    <div className="stack tight">
      <p>
        {say("The file can be read in more than one way. Which is right?", "这个文件有不止一种读法，哪一种是对的？")}
      </p>
      {Object.entries(error.fields.encodings as Record<string, string>).map(([name, sample]) => (
        <button key={name} type="button" className="card choice" onClick={() => choose(name)}>
          <span className="serif">{sample}</span>
          <span className="muted small">{name}</span>
        </button>
      ))}
    </div>
  );
}
