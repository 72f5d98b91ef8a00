/** One way to write a kind of value. It gives the plain form of a cell, or undefined if the cell is not written so. */
export type Spelling = (cell: string) => string | undefined;

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const YEAR = "(?<year>\\d{4})";
const MONTH = `(?<month>0?[1-9]|1[0-2]|(?:${MONTHS.join("|")})[a-z]*)`;
const DAY = "(?<day>0?[1-9]|[12]\\d|3[01])(?:st|nd|rd|th)?";
const GAP = "(?:[-/.,년월] ?| )";
const WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?";
/** Korean Excel puts the half of the day first, as in 오후 3:20. */
const TIME =
  "(?:(?:,? |T)(?:(?<early>오전|오후) ?)?(?<hour>\\d\\d?)(?<rest>:\\d\\d(?::\\d\\d)?)(?: ?(?<late>[ap]m))?)?";

const padded = (number: number | string): string => String(number).padStart(2, "0");

function inOrder(...parts: string[]): Spelling {
  const pattern = new RegExp(`^${WEEKDAY}${parts.join(GAP)}[.일]?${TIME}$`, "i");
  return (cell) => {
    const { year, month = "", day = "", hour, rest = "", early, late } = pattern.exec(cell)?.groups ?? {};
    if (!year) return undefined;
    const date = `${year}-${padded(Number(month) || MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1)}-${padded(day)}`;
    if (!hour) return date;
    const half = early ?? late;
    const hours = half ? (Number(hour) % 12) + (/pm|오후/i.test(half) ? 12 : 0) : hour;
    return `${date} ${padded(hours)}${rest.padEnd(6, ":00")}`;
  };
}

/** Each gives the ISO form, which sorts, and which SQLite's date functions take. */
export const DATE_SPELLINGS = [inOrder(YEAR, MONTH, DAY), inOrder(DAY, MONTH, YEAR), inOrder(MONTH, DAY, YEAR)];
