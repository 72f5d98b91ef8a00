export type DecimalMark = "." | ",";

/** A sign or brackets, a currency, the digits, and a unit, as people and accounting programs write them. */
const AMOUNT =
  /^(\(?)([-+△]?)(?:[A-Z]{0,2}[\p{Sc}\\]|USD|EUR|KRW|JPY|GBP|CHF|CNY)? ?([-+(]?)(\d(?:[\d.,' ]*[\d.])?|[.,]\d+)([eE][-+]?\d+)? ?(%|\p{Sc}|[원円개명건]|USD|EUR|KRW|JPY|GBP|CHF|CNY)?([-)]?)$/u;

const GRAMMARS = {
  ".": /^(?:\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/,
  ",": /^(?:\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d*)?$/,
};

const partsOf = (text: string): string[] | null =>
  AMOUNT.exec(
    text
      .normalize("NFKC")
      .replace(/[−–’]/g, (mark) => (mark === "’" ? "'" : "-"))
      .trim(),
  );

/** The number that a text spells, with the given decimal mark. */
export function parseNumber(text: string, decimal: DecimalMark): number | undefined {
  if (/^-?\d+$/.test(text)) return Number(text);
  const [, open = "", sign = "", innerSign = "", digits, exponent = "", unit, close = ""] = partsOf(text) ?? [];
  if (digits === undefined || !GRAMMARS[decimal].test(digits)) return undefined;
  if ((open + innerSign).includes("(") !== (close === ")")) return undefined;
  const plain = digits.replace(decimal === "." ? /[,' ]/g : /[.' ]/g, "").replace(",", ".");
  const size = Number(plain + exponent) / (unit === "%" ? 100 : 1);
  return /[-(△]/.test(open + sign + innerSign + close) ? -size : size;
}

/** The decimal mark that a text proves. `1,234` proves none, since it can be read both ways. */
export function decimalShownBy(text: string): DecimalMark | "either" | undefined {
  const digits = /[.,]/.test(text) ? partsOf(text)?.[4] : undefined;
  if (digits === undefined) return undefined;
  const [isPoint, isComma] = [GRAMMARS["."].test(digits), GRAMMARS[","].test(digits)];
  return isPoint && isComma ? "either" : isPoint ? "." : isComma ? "," : undefined;
}

/** Adds without the drift of floating point, so that many cents make a whole sum. */
export function sum(numbers: readonly number[]): number {
  let total = 0;
  let lost = 0;
  for (const number of numbers) {
    const next = total + number;
    lost += Math.abs(total) >= Math.abs(number) ? total - next + number : number - next + total;
    total = next;
  }
  const result = total + lost;
  // Digits past the fifteenth of the largest term are noise, which shows when terms cancel.
  const largest = numbers.reduce((most, number) => Math.max(most, Math.abs(number)), Math.abs(result));
  return Number(result.toFixed(Math.min(Math.max(14 - Math.floor(Math.log10(largest)), 0), 100)));
}

export const rounded = (number: number): number => (Number.isInteger(number) ? number : Number(number.toPrecision(15)));
