/** A name being typed at the end of the text. An e-mail address is not one. */
const TYPED = /(?<![\w.-])[@＠]([^\s@＠]*)$/;

export function completions<Named extends { name: string; title: string }>(text: string, all: readonly Named[]) {
  const typed = TYPED.exec(text)?.[1]?.toLowerCase();
  return typed === undefined ? [] : all.filter(({ name, title }) => name.startsWith(typed) || title.startsWith(typed));
}

export const withName = (text: string, name: string) => text.replace(TYPED, `@${name} `);
