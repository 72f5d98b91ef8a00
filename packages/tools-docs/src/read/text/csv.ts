import Papa from "papaparse";
import { tooLarge } from "../../document-error.js";
import { LIMITS } from "../../limits.js";
import type { Block } from "../../model/block.js";
import { paragraph } from "../../model/build.js";
import type { SheetRow } from "../../model/sheet.js";
import { commonest, headerIndex, SAMPLE_ROWS } from "../header-row.js";
import { BAND_ROWS } from "../source.js";

/** A tie goes to the earlier, since commas also stand in numbers and in prose. */
const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_CHARS = 256 * 1024;
/** Excel reads and writes this line. */
const DECLARATION = /^"?sep=(.)"?[,;\t]*\n/i;

function parse(text: string, delimiter: string): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: "\n" });
}

/** The separator that splits the most rows alike. Papa's own guess is thrown off by a title or by empty rows. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, SAMPLE_CHARS), {
      delimiter,
      newline: "\n",
      preview: SAMPLE_ROWS,
    });
    const widths = data.map((row) => row.length).filter((width) => width > 1);
    const usual = commonest(widths);
    const alike = widths.filter((width) => width === usual).length;
    // A separator that few lines have is part of the values of a single column.
    return 3 * widths.length > data.filter((row) => row.join("").trim()).length ? alike : 0;
  });
  return scores.some(Boolean) ? (DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",") : "\t";
}

/** A table, after a paragraph for each line of its title. Values stay text, as typed. */
export function* readCsv(source: string, warnings: Set<string>): Generator<Block> {
  const [declaration = "", declared] = DECLARATION.exec(source) ?? [];
  const text = source.slice(declaration.length);
  const rows = rowsOf(text, declared ?? delimiterOf(text), warnings);
  const start = headerIndex(rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells));
  for (const { cells } of rows.slice(0, start)) yield paragraph(cells.filter(Boolean).join(" "));
  for (let at = start; at < rows.length; at += BAND_ROWS) {
    yield { type: "sheet", name: "Sheet1", bare: true, rows: rows.slice(at, at + BAND_ROWS), blocks: [] };
  }
}

function rowsOf(text: string, delimiter: string, warnings: Set<string>): (SheetRow & { cells: string[] })[] {
  let cells = 0;
  for (let at = 0; at < text.length; at++) if (text[at] === delimiter || text[at] === "\n") cells++;
  if (cells > LIMITS.csvCells) throw tooLarge(`it has more than ${LIMITS.csvCells} cells`);
  // People type a space after each separator, which would hide the quote that follows it.
  const spaced = `${delimiter} "`;
  const { data, errors } = parse(
    text.includes(`${delimiter}"`) ? text : text.replaceAll(spaced, `${delimiter}"`),
    delimiter,
  );
  const [error] = errors;
  if (error)
    warnings.add(
      `Row ${(error.row ?? 0) + 1} has a stray quote, so its cells or the rows after it may have run together.`,
    );
  return data.flatMap((fields, index) => {
    const trimmed = fields.map((field) => field.trim());
    trimmed.length = trimmed.findLastIndex(Boolean) + 1;
    return trimmed.length > 0 ? [{ number: index + 1, cells: trimmed }] : [];
  });
}
