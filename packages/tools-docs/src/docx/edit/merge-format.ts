import { parseFigure } from "@keelson/tables";
import { format } from "numfmt";
import { formatDate, isIsoDate } from "./dates.js";

/** The arguments of a field's switches of one kind, such as `\#`. */
const switchesOf = (instruction: string, sign: string): string[] =>
  Array.from(
    instruction.matchAll(new RegExp(String.raw`\\[${sign}] *(?:"([^"]*)"|(\S+))`, "g")),
    ([, quoted, bare]) => quoted ?? bare ?? "",
  );

export const formatsValue = (instruction: string): boolean => /\\[#@]/.test(instruction);

const CASES: Record<string, (text: string) => string> = {
  upper: (text) => text.toUpperCase(),
  lower: (text) => text.toLowerCase(),
  caps: (text) => text.replace(/(?<!\S)\p{Ll}/gu, (letter) => letter.toUpperCase()),
  firstcap: (text) => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()),
};

/** Word's number picture as Excel's format, in which other letters would be codes. */
const asNumberFormat = (picture: string): string =>
  picture.replace(/'([^']*)'|[^#0.,;\-+() ]/gu, (text, quoted) => `"${quoted ?? text}"`);

/** A value as a merge field shows it, by its switches for numbers, dates, letter case and surrounding text. */
export function mergedText(instruction: string, value: string, language?: string): string {
  const [[picture], [pattern], [before = ""], [after = ""]] = ["#", "@", "b", "f"].map((sign) =>
    switchesOf(instruction, sign),
  ) as [string[], string[], string[], string[]];
  const number = picture && parseFigure(value)?.value;
  let text = value;
  if (picture && typeof number === "number") text = format(asNumberFormat(picture), number, { throws: false });
  else if (pattern && isIsoDate(value.slice(0, 10))) text = formatDate(value, pattern, language);
  for (const name of switchesOf(instruction, "*")) text = CASES[name.toLowerCase()]?.(text) ?? text;
  return text && before + text + after;
}
