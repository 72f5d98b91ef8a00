import { childOf, type Element } from "../../ooxml/dom.js";
import { attribute } from "./wordml.js";

const PART = /'[^']*'|y+|M+|d+/g;

const patternOf = (picker: Element | undefined): string => attribute(childOf(picker, "dateFormat")) ?? "yyyy-MM-dd";

/** A day such as `2026-03-01`, as a date picker's format and language show it. */
export function dateShown(day: string, picker: Element): string {
  const date = new Date(`${day}T00:00:00Z`);
  const language = /^[a-z]{2,3}(-[a-z]{2})?$/i.exec(attribute(childOf(picker, "lid")) ?? "")?.[0] ?? "en-US";
  return patternOf(picker).replace(PART, (part) => {
    if (part.startsWith("'")) return part.slice(1, -1);
    if (part.startsWith("y")) return day.slice(part.length > 2 ? 0 : 2, 4);
    const isMonth = part.startsWith("M");
    if (part.length <= 2)
      return String(isMonth ? date.getUTCMonth() + 1 : date.getUTCDate()).padStart(part.length, "0");
    return date.toLocaleString(language, {
      timeZone: "UTC",
      [isMonth ? "month" : "weekday"]: part.length > 3 ? "long" : "short",
    });
  });
}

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
