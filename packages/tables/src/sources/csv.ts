import Papa from "papaparse";
import { commonest, type Grid } from "../grid.js";
import { parseFigure } from "../values/figure.js";

/** A tie goes to the earlier, since commas also stand in numbers and in prose. */
const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_ROWS = 50;
const WINDOW_CHARS = 256 * 1024;
/** Excel reads and writes this line. */
const DECLARATION = /^"?sep=(.)"?[,;\t]*\n/i;
/** A table that was copied from a chat keeps the lines of backticks around it. */
const FENCED = /^\s*```\w*\n(.*\n)```\s*$/s;
/** Banks and shops export `="007"`, which Excel shows as 007, zeros and all. */
const KEPT_AS_TEXT = /^="([^"]*)"$/;

export interface CsvRow {
  number: number;
  cells: string[];
  /** Its cells, or the rows after it, may have run together. */
  hasStrayQuote?: boolean;
}

/** Delimited text as a grid. It throws where a quote is left open. */
export function csvGrid(source: string): Grid {
  const { delimiter, rows } = csvRows(source);
  const all = [...rows];
  const broken = all.find(({ hasStrayQuote }) => hasStrayQuote);
  if (broken) throw new Error(`Row ${broken.number} has a stray quote, so its cells run together. Correct its quotes.`);
  return { delimiter, rows: all };
}

/** The rows of delimited text that are not empty. They are parsed as they are taken. */
export function csvRows(source: string): { delimiter: string; rows: Generator<CsvRow> } {
  const lines = source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const unfenced = FENCED.exec(lines)?.[1] ?? lines;
  const [declaration = "", declared] = DECLARATION.exec(unfenced) ?? [];
  const text = unfenced.slice(declaration.length);
  const delimiter = declared ?? delimiterOf(text);
  return { delimiter, rows: rowsOf(withoutPadding(text, delimiter), delimiter) };
}

const isFigure = (text: string): boolean =>
  /\d,\d/.test(text) && Boolean(parseFigure(text, ".") ?? parseFigure(text, ","));

/** The separator that splits the most rows alike. Papa's own guess is thrown off by a title or by empty rows. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const sample = withoutPadding(text.slice(0, WINDOW_CHARS), delimiter);
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline: "\n", preview: SAMPLE_ROWS });
    const widths = data.map((row) => row.length).filter((width) => width > 1);
    // Under a single name, 1,200 is one number.
    const isOneColumn =
      data[0]?.length === 1 && data.slice(1).every((row) => row.length < 2 || isFigure(row.join(delimiter)));
    if (isOneColumn) return 0;
    const usual = commonest(widths);
    const alike = widths.filter((width) => width === usual).length;
    // A separator that few lines have is part of the values of a single column.
    return 3 * widths.length > data.filter((row) => row.join("").trim()).length ? alike : 0;
  });
  if (scores.some(Boolean)) return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",";
  return "\t";
}

/** Some people type a space after each separator, which would hide the quote that follows it. */
function withoutPadding(text: string, delimiter: string): string {
  return text.includes(`${delimiter}"`) ? text : text.replaceAll(`${delimiter} "`, `${delimiter}"`);
}

/** The text is parsed a window at a time, so that the first rows need none of the rest. */
function* rowsOf(text: string, delimiter: string): Generator<CsvRow> {
  let [start, size, number] = [0, WINDOW_CHARS, 0];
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
      const cells = data.map((field) => field.trim().replace(KEPT_AS_TEXT, "$1"));
      if (errors.length > 0) yield { number, cells, hasStrayQuote: true };
      else if (cells.some(Boolean)) yield { number, cells };
    }
  }
}
