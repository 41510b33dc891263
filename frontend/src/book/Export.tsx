import { useMutation, useQuery } from "@tanstack/react-query";
import { api, reply } from "@/api/client";
import { SHOWN_IN_PLACE } from "@/api/queries";
import { useBook } from "@/app/book";
import { count, formatLength, say } from "@/app/language";
import { saveFirst } from "@/sync/chapters";
import { Form, Submit, useFields } from "@/ui/Form";
import { Callout, Failure, Warnings } from "@/ui/feedback";
import { CheckField, SelectField, TextField } from "@/ui/fields";
import { download } from "@/ui/files";
import { Section } from "@/ui/Section";
import { useDebounced } from "@/ui/useDebounced";

const formats = () => ({
  txt: say("TXT, ready for a serial platform", "TXT（可直接发到连载平台）"),
  docx: "Word (DOCX)",
  epub: "EPUB",
  md: "Markdown",
  bible: say("The bible and the outline (YAML)", "设定与大纲（YAML）"),
  folder: say("A folder of Markdown files", "Markdown 文件夹"),
  archive: say("Archive, with history, ledger and notes", "完整存档（含历史、台账和批注）"),
});

const fileName = ({ headers }: Response) =>
  decodeURIComponent(headers.get("Content-Disposition")?.split("''")[1] ?? "");

export function Export() {
  const book = useBook();
  const path = { book: book.name };
  const { values, bind } = useFields({
    format: "txt" as keyof ReturnType<typeof formats>,
    chapters: "",
    split: false,
    comments: false,
  });
  const { format } = values;
  const whole = ["archive", "folder", "bible"].includes(format);
  const range = whole ? "" : values.chapters;
  const chapters = useDebounced(range);
  const preview = useQuery({
    queryKey: ["export", path, format, chapters],
    queryFn: () => reply(api.GET("/books/{book}/export/warnings", { params: { path, query: { format, chapters } } })),
  });
  const run = useMutation({
    meta: SHOWN_IN_PLACE,
    async mutationFn() {
      await saveFirst();
      const query = {
        format,
        chapters: range,
        split: values.split && format === "txt",
        comments: values.comments && format === "docx",
      };
      const request = api.GET("/books/{book}/export", { params: { path, query }, parseAs: "blob" });
      const content = await reply(request);
      download(fileName((await request).response), content);
    },
  });
  return (
    <Section title={say("Export", "导出")}>
      <Form reads onSubmit={run.mutate}>
        <div className="columns">
          <SelectField label={say("Format", "格式")} options={formats()} {...bind("format")} />
          <TextField
            label={say("Chapters", "章节范围")}
            placeholder={say("All, or such as 5-9", "全部，或如 5-9")}
            disabled={whole}
            {...bind("chapters")}
          />
        </div>
        {format === "txt" && <CheckField label={say("One file a chapter", "每章一个文件")} {...bind("split")} />}
        {format === "docx" && (
          <CheckField
            label={say("Open notes as Word comments", "把未处理的批注写成 Word 批注")}
            {...bind("comments")}
          />
        )}
        <Warnings of={preview.data?.warnings} />
        {preview.error && !run.error && <Callout>{preview.error.message}</Callout>}
        <Failure error={run.error} />
        <Submit busy={run.isPending} label={say("Export", "导出")}>
          <span className="muted small">
            {preview.data &&
              `${count(preview.data.chapters, "chapter", "章")} · ${formatLength(preview.data.length, book.language)}`}
          </span>
        </Submit>
      </Form>
    </Section>
  );
}
