import { columnName } from "../model/address.js";
import type { Document } from "../model/document.js";
import { cellValue } from "../model/inspect.js";
import type { Finding } from "./finding.js";

/** A file stores these in English, whatever language Excel shows them in. */
const ERROR = /^#(?:[A-Z][A-Z_/0]*[!?]|N\/A|GETTING_DATA)$/;
const MAX_LISTED = 8;

/** The cells that show an error, or whose formula refers to cells that are gone. One finding covers each error of a sheet. */
export function formulaErrors({ blocks }: Document): Finding[] {
  return blocks.flatMap((block) => {
    if (block.type !== "sheet") return [];
    const places = new Map<string, string[]>();
    for (const { number, cells } of block.rows) {
      cells.forEach((cell, column) => {
        const formula = typeof cell === "object" ? cell?.formula : undefined;
        const value = String(cellValue(cell));
        const error = ERROR.test(value) ? value : formula?.replace(/"[^"]*"/g, "").includes("#REF!") && "#REF!";
        if (!error) return;
        if (!places.has(error)) places.set(error, []);
        places.get(error)?.push(columnName(column) + number + (formula ? ` (=${formula})` : ""));
      });
    }
    return Array.from(places, ([error, all]): Finding => {
      const rest = all.length > MAX_LISTED ? ` and ${all.length - MAX_LISTED} more` : "";
      return {
        kind: "formula_error",
        where: `Sheet "${block.name}"`,
        message: `${error} in ${all.slice(0, MAX_LISTED).join(", ")}${rest}.`,
      };
    });
  });
}
