import { rounded } from "@keelson/tables";
import { format, isDateFormat, isPercentFormat } from "numfmt";
import { cellText } from "../model/inspect.js";
import type { SheetCell } from "../model/sheet.js";

/** What a format makes of a postcode or a telephone number. */
const PADDED_CODE = /^0\d|^\(?\d+\)?[- ]\d+-\d/;

/** A cell with all its digits, for a file that programs read. A format only rounds what a sheet shows. */
export function exactText(cell: SheetCell | undefined): string {
  const { value, format: code = "" } = typeof cell === "object" && cell !== null ? cell : { value: cell };
  const shown = cellText(cell);
  if (typeof value !== "number") return shown;
  if (isDateFormat(code)) {
    const hasDay = /[yd]|mmm/i.test(code.replace(/\[.*?\]|".*?"/g, ""));
    const pattern = hasDay ? `yyyy-mm-dd${Number.isInteger(value) ? "" : " hh:mm:ss"}` : "[hh]:mm:ss";
    return format(pattern, value, { throws: false, nbsp: false });
  }
  if (isPercentFormat(code)) return `${rounded(value * 100)}%`;
  return Number.isInteger(value) && PADDED_CODE.test(shown) ? shown : String(rounded(value));
}
