import { dateToSerial, format, getFormatInfo, isValidFormat } from "numfmt";
import { cellText } from "../../model/inspect.js";
import type { SheetCell } from "../../model/sheet.js";
import { child, children, type XmlElement } from "../../ooxml/xml.js";

const DAY = "yyyy-mm-dd";
const range = (first: number, last: number, code: string): [number, string][] =>
  Array.from({ length: last - first + 1 }, (_, index) => [first + index, code]);

/** The formats that a file names only by number. Those that follow the reader's locale are given in ISO order. */
export const BUILT_IN: Record<string, string | undefined> = {
  ...Object.fromEntries([...range(27, 36, DAY), ...range(50, 58, DAY)]),
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  5: "$#,##0;($#,##0)",
  6: "$#,##0;($#,##0)",
  7: "$#,##0.00;($#,##0.00)",
  8: "$#,##0.00;($#,##0.00)",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  14: DAY,
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  22: `${DAY} h:mm`,
  32: "h:mm",
  33: "h:mm:ss",
  37: "#,##0;(#,##0)",
  38: "#,##0;(#,##0)",
  39: "#,##0.00;(#,##0.00)",
  40: "#,##0.00;(#,##0.00)",
  41: "#,##0;(#,##0);-",
  42: "$#,##0;($#,##0);$-",
  43: "#,##0.00;(#,##0.00);-",
  44: "$#,##0.00;($#,##0.00);$-",
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mm:ss.0",
  48: "##0.0E+0",
};

/** Excel's Long Date. It follows the reader's locale, whatever pattern is saved after it. */
const SYSTEM_DAY = /^\[\$-(?:F800|x-sysdate)\]/i;
const KOREAN = "[$-412]";
const JAPANESE = "[$-411]";
export const DAYS_FROM_1900_TO_1904 = 1462;
/** Formatting is the slow part of a read, and dates and prices repeat. */
const REMEMBERED = 4096;

/** Makes cells from stored values, given the index of their style. */
export interface NumberFormats {
  number(value: number, style: number): SheetCell;
  /** A date that is stored as ISO 8601 text, as Strict files do. */
  isoDate(text: string, style: number): SheetCell;
}

interface Format {
  code: string;
  /** What numfmt needs in order to show the same as Excel. */
  pattern: string;
  isDay: boolean;
  isTime: boolean;
  /** What a value is multiplied by so that its last shown digit stands in the ones. */
  lastDigit: number;
  shown: Map<number, string>;
}

export function readNumberFormats(styles: XmlElement | undefined, is1904: boolean): NumberFormats {
  const custom = new Map(
    children(child(styles, "numFmts"), "numFmt").map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  const ids = children(child(styles, "cellXfs"), "xf").map(({ attributes }) => attributes.numFmtId ?? "0");
  const byId = new Map([...new Set(ids)].map((id) => [id, formatOf(custom.get(id) ?? BUILT_IN[Number(id)])]));
  const formats = ids.map((id) => byId.get(id));
  return {
    number(value, style) {
      const found = formats[style];
      return found ? cellOf(found.isDay && is1904 ? value + DAYS_FROM_1900_TO_1904 : value, found) : general(value);
    },
    isoDate(text, style) {
      const [, day, time] = /^(\d{4}-\d\d-\d\d)?T?(\d\d:\d\d[\d:.]*)?Z?$/.exec(text) ?? [];
      const [hours = 0, minutes = 0, seconds = 0] = time?.split(":").map(Number) ?? [];
      const fraction = (hours * 3600 + minutes * 60 + seconds) / 86_400;
      const days = day ? dateToSerial(day.split("-").map(Number)) : 0;
      const own = formats[style];
      const shown =
        own?.isDay || own?.isTime ? own : formatOf([day && DAY, fraction && "hh:mm:ss"].filter(Boolean).join(" "));
      return shown && (day || time) && days !== null && fraction >= 0 ? cellOf(days + fraction, shown) : text;
    },
  };
}

/** One number as a read of the file would show it. */
export function shownNumber(value: number, code: string, is1904: boolean): string {
  const found = formatOf(code);
  return cellText(
    found ? cellOf(found.isDay && is1904 ? value + DAYS_FROM_1900_TO_1904 : value, found) : general(value),
  );
}

function formatOf(code: string | undefined): Format | undefined {
  if (!code || /^(general|@)$/i.test(code) || !isValidFormat(code)) return undefined;
  const { type, scale, maxDecimals } = getFormatInfo(code);
  const [isDay, isTime] = [type === "date" || type === "datetime", type === "time"];
  const pattern = SYSTEM_DAY.test(code) ? DAY : isDay || isTime ? withWeekdays(code) : withoutLocale(code);
  return { code, pattern, isDay, isTime, lastDigit: scale * 10 ** maxDecimals, shown: new Map() };
}

/** Excel rounds the decimal number, and shows 1.005 as 1.01. numfmt rounds the binary one, which lies just under it. */
function pastHalf(value: number, lastDigit: number): number {
  const scaled = Number((value * lastDigit).toPrecision(15));
  return Math.abs(scaled % 1) === 0.5 ? (scaled / lastDigit) * (1 + 4 * Number.EPSILON) : value;
}

/** `aaa` is the weekday in the language of an East Asian Excel, which the file does not name. */
function withWeekdays(code: string): string {
  if (!/aaa/i.test(code) || code.includes("[$-")) return code;
  return `${/[年月日]/.test(code) ? JAPANESE : KOREAN}${code}`;
}

/** The locale in `[$€-407]` only picks the sign. numfmt would also swap the point and the comma, in that cell alone. */
const withoutLocale = (code: string): string =>
  code.replace(/\[\$([^\]-]{0,8})-[\w-]+\]/g, (_, sign) => (sign ? `[$${sign}]` : ""));

function cellOf(value: number, { code, pattern, isDay, isTime, lastDigit, shown }: Format): SheetCell {
  // Whole amounts are the commonest figures that seldom repeat.
  if (code === "#,##0" && Number.isInteger(value) && Math.abs(value) < 1e15) {
    return { value, text: String(value).replace(/\B(?=(?:\d{3})+$)/g, ","), format: code };
  }
  let text = shown.get(value);
  if (text === undefined) {
    const rounding = isDay || isTime ? value : pastHalf(value, lastDigit);
    // A format may hide its value, as `;;;` does, or be unable to show it. The value is still there, and formulas use it.
    text =
      format(pattern, rounding, { throws: false, invalid: "", overflow: "" }).trim().replace(/ {2,}/g, " ") ||
      String(value);
    if (shown.size < REMEMBERED) shown.set(value, text);
  }
  return { value, text, format: code };
}

/** Excel stores 17 digits and shows at most 15, so that 0.1 + 0.2 looks like 0.3. */
function general(value: number): SheetCell {
  const rounded = Number.isInteger(value) ? value : Number(value.toPrecision(15));
  return rounded === value ? value : { value, text: String(rounded) };
}
