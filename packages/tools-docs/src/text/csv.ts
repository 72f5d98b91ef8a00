import Papa from "papaparse";
import { tooLarge } from "../document-error.js";
import { LIMITS } from "../limits.js";
import type { Block } from "../model/block.js";
import { paragraph } from "../model/build.js";
import type { SheetRow } from "../model/sheet.js";
import { commonest, headerIndex, SAMPLE_ROWS } from "../read/header-row.js";
import { BAND_ROWS } from "../read/source.js";

/** A tie goes to the earlier, since commas also stand in numbers and in prose. */
const DELIMITERS = ["\t", ";", ",", "|"];
const WINDOW_CHARS = 256 * 1024;
/** Excel reads and writes this line. */
const DECLARATION = /^"?sep=(.)"?[,;\t]*\n/i;
/** A table that was copied from a chat keeps the lines of backticks around it. */
const FENCED = /^\s*```\w*\n(.*\n)```\s*$/s;
/** Banks and shops export `="007"`, which Excel shows as 007, zeros and all. */
const KEPT_AS_TEXT = /^="([^"]*)"$/;

/** The separator that splits the most rows alike. Papa's own guess is thrown off by a title or by empty rows. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, WINDOW_CHARS), {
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

type Row = SheetRow & { cells: string[] };

/** A table, after a paragraph for each line of its title. Values stay text, as typed. */
export function* readCsv(source: string, warnings: Set<string>): Generator<Block> {
  const unfenced = FENCED.exec(source)?.[1] ?? source;
  const [declaration = "", declared] = DECLARATION.exec(unfenced) ?? [];
  const text = unfenced.slice(declaration.length);
  const delimiter = declared ?? delimiterOf(text);
  let isFirst = true;
  for (const rows of bandsOf(rowsOf(withoutPadding(text, delimiter), delimiter, warnings))) {
    const title = rows.splice(0, isFirst ? headerIndex(rows.map(({ cells }) => cells)) : 0);
    for (const { cells } of title) yield paragraph(cells.filter(Boolean).join(" "));
    yield { type: "sheet", name: "Sheet1", bare: true, rows, blocks: [] };
    isFirst = false;
  }
}

/** Some people type a space after each separator, which would hide the quote that follows it. */
function withoutPadding(text: string, delimiter: string): string {
  return text.includes(`${delimiter}"`) ? text : text.replaceAll(`${delimiter} "`, `${delimiter}"`);
}

function* bandsOf(rows: Iterable<Row>): Generator<Row[]> {
  const band: Row[] = [];
  for (const row of rows) if (band.push(row) === BAND_ROWS) yield band.splice(0);
  if (band.length > 0) yield band;
}

/** The rows that are not empty. The text is parsed a window at a time, so that the first rows need none of the rest. */
function* rowsOf(text: string, delimiter: string, warnings: Set<string>): Generator<Row> {
  let [start, size, number, total] = [0, WINDOW_CHARS, 0, 0];
  let hasStrayQuote = false;
  while (start < text.length) {
    const parsed: Papa.ParseStepResult<string[]>[] = [];
    Papa.parse<string[]>(text.slice(start, start + size), {
      delimiter,
      newline: "\n",
      step: (row) => parsed.push(row),
    });
    const isLast = start + size >= text.length;
    // The window may end inside its last row, which the next window then starts with.
    if (!isLast) parsed.pop();
    start = isLast ? text.length : start + (parsed.at(-1)?.meta.cursor ?? 0);
    size = parsed.length > 0 ? WINDOW_CHARS : 2 * size;
    for (const { data, errors } of parsed) {
      number++;
      total += data.length;
      if (total > LIMITS.cells) throw tooLarge(`it has more than ${LIMITS.cells} cells`);
      if (errors.length > 0 && !hasStrayQuote) {
        warnings.add(`Row ${number} has a stray quote, so its cells or the rows after it may have run together.`);
        hasStrayQuote = true;
      }
      const cells = data.map((field) => field.trim().replace(KEPT_AS_TEXT, "$1"));
      cells.length = cells.findLastIndex(Boolean) + 1;
      if (cells.length > 0) yield { number, cells };
    }
  }
}
