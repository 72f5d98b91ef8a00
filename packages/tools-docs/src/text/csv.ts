import { type CsvRow, csvRows, headerIndex } from "@keelson/tables";
import { tooLarge } from "../document-error.js";
import { LIMITS } from "../limits.js";
import type { Block } from "../model/block.js";
import { paragraph } from "../model/build.js";
import { BAND_ROWS } from "../read/source.js";

/** A table, after a paragraph for each line of its title. Values stay text, as typed. */
export function* readCsv(text: string, warnings: Set<string>): Generator<Block> {
  let isFirst = true;
  for (const rows of bandsOf(csvRows(text).rows, warnings)) {
    const title = rows.splice(0, isFirst ? headerIndex(rows) : 0);
    for (const { cells } of title) yield paragraph(cells.filter(Boolean).join(" "));
    yield { type: "sheet", name: "Sheet1", bare: true, rows, blocks: [] };
    isFirst = false;
  }
}

function* bandsOf(rows: Iterable<CsvRow>, warnings: Set<string>): Generator<CsvRow[]> {
  const band: CsvRow[] = [];
  let [total, hasWarned] = [0, false];
  for (const { number, cells, hasStrayQuote } of rows) {
    total += cells.length;
    if (total > LIMITS.cells) throw tooLarge(`it has more than ${LIMITS.cells} cells`);
    if (hasStrayQuote && !hasWarned) {
      warnings.add(`Row ${number} has a stray quote, so its cells or the rows after it may have run together.`);
      hasWarned = true;
    }
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (band.push({ number, cells }) === BAND_ROWS) yield band.splice(0);
  }
  if (band.length > 0) yield band;
}
