import { usePreferences } from "./preferences";

export type Language = "zh" | "en";

export const interfaceLanguage = (): Language => usePreferences.getState().language;

/** Words for the author. Both languages stand where they are used, so that neither can be missing. */
export const say = (en: string, zh: string) => (interfaceLanguage() === "zh" ? zh : en);

export const languageTag = (language: Language) => (language === "zh" ? "zh-Hans" : "en");

export const formatNumber = (value: number) => value.toLocaleString("en");

/** `count(3, "note", "条批注")` gives "3 notes" or "3 条批注". */
export const count = (amount: number, noun: string, zh: string) =>
  `${formatNumber(amount)} ${say(amount === 1 ? noun : `${noun}s`, zh)}`;

/** A length in the unit of the book's language. */
export function formatLength(length: number, language: Language) {
  if (language === "en") return count(length, "word", "词");
  if (interfaceLanguage() === "zh" && length >= 10_000) return `${(length / 10_000).toFixed(1)} 万字`;
  return count(length, "character", "字");
}

export const formatMoney = (amount: number, currency: string) =>
  `${currency === "USD" ? "$" : "¥"}${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;

/** An estimate, so never less than a minute. */
export function formatDuration(seconds: number) {
  const minutes = Math.max(1, Math.ceil(seconds / 60));
  return minutes < 120 ? count(minutes, "minute", "分钟") : count(Math.round(minutes / 60), "hour", "小时");
}

/** From seconds since 1970, or from ISO 8601. */
export const formatTime = (time: number | string) =>
  new Date(typeof time === "number" ? time * 1000 : time).toLocaleString(languageTag(interfaceLanguage()), {
    dateStyle: "medium",
    timeStyle: "short",
  });
