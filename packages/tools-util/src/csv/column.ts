// A column is read as a whole, so that one clear cell settles how the unclear ones are spelled.
import { DATE_SPELLINGS, type Spelling } from "../date-spellings.js";

/** How the cells of a column become values. SQLite turns the digits in a NUMERIC column into numbers, exactly. */
export interface Reading {
  type: "NUMERIC" | "TEXT";
  read(cell: string): string | null;
  /** What the model must know where the column can be read in more than one way. */
  doubt?: string;
}

const MISSING = /^(-|n\/?a|#n\/a|null|nan)$/i;
const CURRENCY = /^([-+(]?)[$€£¥₩]\s?|\s?[$€£¥₩원](?=\)?$)/;
/** More digits than this make an identifier, which a 64-bit integer may not hold. */
const MAX_DIGITS = 18;
const PLAIN_INTEGER = /^-?[1-9]\d{0,14}$/;
const SHORT_DATE = /^\d\d?([-/.]) ?\d\d?\1 ?\d\d?\.?( |$)/;
const PERCENT = /(?<=\d)\s?%$/;

function numbersWith(decimal: string, separators: string): Spelling {
  // A leading zero marks a code, such as a postcode.
  const whole = `0|[1-9]\\d{0,${MAX_DIGITS - 1}}|[1-9]\\d{0,2}(?:[${separators}]\\d{3})+`;
  const number = new RegExp(`^([-+]?)(?=[${decimal}]?\\d)(${whole})?(?:[${decimal}](\\d+))?(e[-+]?\\d+)?$`, "i");
  return (cell) => {
    if (PLAIN_INTEGER.test(cell)) return cell;
    const signed = cell
      .normalize("NFKC")
      .replace("−", "-")
      .replace(CURRENCY, "$1")
      .replace(/^\((.+)\)$|^(.+)-$/, "-$1$2");
    const [matched, sign, digits = "0", fraction, exponent = ""] = number.exec(signed) ?? [];
    return matched && `${sign}${digits.replace(/\D/g, "")}${fraction ? `.${fraction}` : ""}${exponent}`;
  };
}

const POINT = numbersWith(".", ",'’\\s");
const COMMA = numbersWith(",", ".'’\\s");

const asText = (doubt?: string): Reading => ({ type: "TEXT", read: (cell) => cell, doubt });

export function readingOf(all: readonly string[], delimiter: string): Reading {
  const cells = [...new Set(all)].filter((cell) => !MISSING.test(cell));
  if (cells.length === 0) return asText();
  const fitting = (spellings: readonly Spelling[]): Spelling[] => spellings.filter((read) => cells.every(read));
  const disputed = ([first, second]: Spelling[]): string | undefined =>
    first && second && cells.find((cell) => first(cell) !== second(cell));

  if (cells.every((cell) => PERCENT.test(cell))) {
    const bare = (cell: string): string => cell.replace(PERCENT, "");
    const { type, read, doubt = "is in percent, so 12% is 12." } = readingOf(cells.map(bare), delimiter);
    if (type === "NUMERIC") return { type, read: (cell) => read(bare(cell)), doubt };
  }

  const numbers = fitting([POINT, COMMA]);
  const [number] = numbers;
  if (number) {
    // Where the comma is the decimal mark, it is not the delimiter.
    const unclear = delimiter === "," ? undefined : disputed(numbers);
    const doubt =
      unclear && `is read with a decimal point, so ${unclear} is ${number(unclear)}. Check that this is meant.`;
    return { type: "NUMERIC", read: (cell) => number(cell) ?? null, doubt };
  }

  const dates = fitting(DATE_SPELLINGS);
  const [date] = dates;
  const unclear = disputed(dates);
  if (unclear) return asText(`stays text, since ${unclear} can be more than one date. Take it apart with substr.`);
  if (date) {
    // A long table has the same few dates over and over.
    const plain = new Map(cells.map((cell) => [cell, date(cell)]));
    return { type: "TEXT", read: (cell) => plain.get(cell) ?? null };
  }

  if (cells.every((cell) => SHORT_DATE.test(cell))) {
    return asText(`stays text, and does not sort as dates, since ${cells[0]} does not show which part is the year.`);
  }

  const isNumber = (cell: string): boolean => /^\d+$/.test(cell) || Boolean(POINT(cell) ?? COMMA(cell));
  const odd = cells.filter((cell) => !isNumber(cell));
  const isMostlyNumbers = odd.length > 0 && odd.length * 2 <= cells.length;
  return asText(isMostlyNumbers ? `stays text, since ${JSON.stringify(odd[0])} is not a number.` : undefined);
}
