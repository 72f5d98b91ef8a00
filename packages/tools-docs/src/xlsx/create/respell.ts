import { orderShownBy, parseDay } from "../../pivot/dates.js";
import { decimalShownBy, parseNumber } from "../../pivot/numbers.js";

/** A whole date with a year of four digits, and no time, which would be lost. */
const DAY = /^(\d{4}[./] ?\d\d?[./] ?\d\d?\.?|\d\d?[-./]\d\d?[-./]\d{4}|\d\d? [a-z]{3,9} \d{4})$/i;
/** Without a leading zero, and short enough for Excel to keep every digit. */
const FIGURE = /^-?(?!0\d)[\d., ]{1,16}$/;

function onlyOne<Proof>(proofs: (Proof | "either" | undefined)[]): Proof | undefined {
  const [first, second] = new Set(proofs.filter((proof) => proof !== undefined && proof !== "either"));
  return second === undefined ? (first as Proof | undefined) : undefined;
}

/**
 * Reads the texts of one column in the spelling that the column as a whole proves: a decimal comma gives a number, and
 * a date gives its ISO form. What stays unclear, such as 01/02/2026 alone, is left as it is.
 */
export function respeller(texts: string[]): (text: string) => string | number {
  const hasDecimalComma = onlyOne(texts.map(decimalShownBy)) === ",";
  const order = onlyOne<"dmy" | "mdy">(texts.map(orderShownBy));
  return (text) => {
    if (DAY.test(text) && (order || !orderShownBy(text))) return parseDay(text, order ?? "dmy") ?? text;
    return (hasDecimalComma && FIGURE.test(text) ? parseNumber(text, ",") : undefined) ?? text;
  };
}
