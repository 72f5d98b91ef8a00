import { isCurrency, isCurrencyCode } from "./currency.js";

export type DecimalMark = "." | ",";

/** A number with its unit. */
export interface Figure {
  /** That of `12%` is 0.12. */
  value: number;
  /** A currency, `%` or a word, as it is written. It is empty if there is none. */
  unit: string;
}

/** A sign or brackets, a currency, the digits and a unit, as people and accounting programs write them. */
const FIGURE = new RegExp(
  [
    String.raw`^(?<lead>\(?[-+△▲▼]?) ?(?<currency>[A-Z]{0,2}[\p{Sc}\\]|[A-Z]{3}(?= |\d+[.,]))? ?(?<sign>[-+(]?) ?`,
    String.raw`(?<digits>\d(?:[\d.,' ]*[\d.])?|[.,]\d+)(?<exponent>[eE][-+]?\d+)?(?<close>[-)]?)`,
    String.raw` ?(?<unit>%p?|\p{Sc}|[\p{L}°℃℉㎡][\p{L}²³/. ]{0,7}?)?(?<tail>[-)]?)$`,
  ].join(""),
  "u",
);
const MAX_CHARS = 48;
const PLAIN = /^-?\d+$/;

const GRAMMARS = {
  ".": /^(?:\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/,
  ",": /^(?:\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d*)?$/,
};

/** What people and programs write for "no value". Accounting formats show zero as a dash. */
const MISSING = /^(?:\p{Sc}?\s*[-–—−]*\s*\p{Sc}?|n\/?a|#n\/a|null|none|nan|없음)$/iu;

export const isMissing = (text: string): boolean => MISSING.test(text);

function partsOf(text: string): Partial<Record<string, string>> | undefined {
  if (text.length > MAX_CHARS) return undefined;
  // Normalising the whole text would turn 10² into 102.
  const plain = text
    .replace(/[\uff01-\uff5e\uffe0-\uffe6]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .replace(/[−–]/g, "-")
    .replaceAll("’", "'");
  return FIGURE.exec(plain.trim())?.groups;
}

/** The figure that a text spells, such as `($1,200.50)`, `1.200,5 €`, `12%` or `3 kg`. */
export function parseFigure(text: string, decimal: DecimalMark = "."): Figure | undefined {
  if (PLAIN.test(text)) return { value: Number(text), unit: "" };
  const { lead = "", currency = "", sign, digits, exponent = "", close = "", unit = "", tail } = partsOf(text) ?? {};
  if (digits === undefined || !GRAMMARS[decimal].test(digits)) return undefined;
  if (/^[A-Z]{3}$/.test(currency) && !isCurrencyCode(currency)) return undefined;
  const marks = lead + sign + close + tail;
  // A dash before a word joins the two, as in 5-star.
  if (marks.includes("(") !== marks.includes(")") || (close === "-" && unit && !isCurrency(unit))) return undefined;
  const plain = digits.replace(decimal === "." ? /[,' ]/g : /[.' ]/g, "").replace(",", ".");
  const size = unit === "%" ? rounded(Number(plain + exponent) / 100) : Number(plain + exponent);
  if (!Number.isFinite(size)) return undefined;
  return { value: /[-(△▼]/.test(marks) ? -size : size, unit: currency && isCurrency(unit) ? unit : currency + unit };
}

/** The number that a figure shows, which for `12%` is 12. */
export const shownValue = ({ value, unit }: Figure): number => (unit === "%" ? rounded(value * 100) : value);

/** The decimal mark that a text proves. `1,234` proves none, since it can be read both ways. */
export function decimalShownBy(text: string): DecimalMark | "either" | undefined {
  const digits = /[.,．，]/.test(text) ? partsOf(text)?.digits : undefined;
  if (digits === undefined || !/[.,]\d/.test(digits)) return undefined;
  const [isPoint, isComma] = [GRAMMARS["."].test(digits), GRAMMARS[","].test(digits)];
  return isPoint && isComma ? "either" : isPoint ? "." : isComma ? "," : undefined;
}

/** Without the digits past the fifteenth, which are the dust of binary fractions. */
export const rounded = (number: number): number => (Number.isInteger(number) ? number : Number(number.toPrecision(15)));
