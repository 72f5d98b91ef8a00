import { childOf, type Element } from "../../ooxml/dom.js";
import { attribute } from "./wordml.js";

const PART = /'[^']*'|am\/pm|y+|M+|d+|H+|h+|m+|s+/gi;

/** A date such as `2026-03-01` or `2026-03-01T09:30:00`, in one of Word's patterns. */
export function formatDate(iso: string, pattern: string, language = ""): string {
  const [year = 0, month = 1, day = 1, hour = 0, minute = 0, second = 0] = iso.match(/\d+/g)?.map(Number) ?? [];
  const locale = /^[a-z]{2,3}(-[a-z]{2})?$/i.test(language) ? language : "en-US";
  const numbers: Record<string, number> = { M: month, d: day, D: day, H: hour, h: hour % 12 || 12, m: minute };
  return pattern.replace(PART, (part) => {
    if (part.startsWith("'")) return part.slice(1, -1);
    if (part.includes("/")) return hour < 12 ? "AM" : "PM";
    if (/^y/i.test(part)) return String(year).slice(part.length > 2 ? 0 : 2);
    if (part.length <= 2) return String(numbers[part.charAt(0)] ?? second).padStart(part.length, "0");
    const name = { [part.startsWith("M") ? "month" : "weekday"]: part.length > 3 ? "long" : "short" };
    return new Date(Date.UTC(year, month - 1, day)).toLocaleString(locale, { timeZone: "UTC", ...name });
  });
}

/** A day as a date picker's format and language show it. */
export const dateShown = (day: string, picker: Element): string =>
  formatDate(day, attribute(childOf(picker, "dateFormat")) ?? "yyyy-MM-dd", attribute(childOf(picker, "lid")));

export const isIsoDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;

/** The day that a date picker shows as this text, if there is one. */
export function isoDateIn(text: string, picker: Element | undefined): string | undefined {
  const year = /\d{4}/.exec(text)?.[0];
  if (!picker || !year) return undefined;
  const days = Array.from({ length: 366 }, (_, day) =>
    new Date(Date.UTC(Number(year), 0, day + 1)).toJSON().slice(0, 10),
  );
  return isIsoDate(text) ? text : days.find((day) => dateShown(day, picker) === text);
}
