// Finds the table in a CSV as people and spreadsheets save it.
import Papa from "papaparse";
import { type Reading, readingOf } from "./column.js";

export interface Table {
  columns: (Reading & { name: string })[];
  rows: string[][];
  notes: string[];
}

const DELIMITERS = ["\t", ";", "|", ","];
const SAMPLE_ROWS = 50;
const TOTAL = /^((grand |sub)?totals?|sum|summe|[합총소] ?계|총합계?|계):?$/i;

const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;

/** The one that splits the most rows evenly. The parser's own guess is misled by a title or by decimal commas. */
function delimiterOf(text: string): string {
  const scores = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: SAMPLE_ROWS, skipEmptyLines: true });
    const width = median(data.map((row) => row.length));
    return width > 1 ? data.filter((row) => row.length >= width).length : 0;
  });
  const best = Math.max(...scores);
  return (best > 0 && DELIMITERS[scores.indexOf(best)]) || ",";
}

function tidy(row: string[]): string[] {
  const cells = row.map((cell) => cell.trim().normalize());
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/** SQLite tells names apart without regard to case. */
function namesOf(header: string[]): string[] {
  const taken = new Set<string>();
  return header.map((cell, index) => {
    const wanted = cell.replace(/\s+/g, " ") || `column${index + 1}`;
    let name = wanted;
    for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${wanted}_${n}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

export function readTable(saved: string, file: string): Table {
  const [hint = "", declared] = /^"?sep=(.)"?\s*[\r\n]/i.exec(saved) ?? [];
  const text = saved.slice(hint.length).replace(/\r\n?/g, "\n");
  const delimiter = declared ?? delimiterOf(text);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const [fault] = errors;
  if (fault) throw new Error(`${file}, row ${(fault.row ?? 0) + 1}: ${fault.message}. Correct its quotes.`);

  const all = data.map(tidy);
  const filled = all.filter((row) => row.length > 0);
  const width = median(filled.slice(0, SAMPLE_ROWS).map((row) => row.length));
  const isTitle = (row: string[]): boolean => Boolean(row[0]) && row.length * 2 <= width;
  const standsApart = (row: string[]): boolean => row.length < width && all[all.indexOf(row) + 1]?.length === 0;
  const start = filled.findIndex((row) => !isTitle(row) && !standsApart(row));
  const header = filled[start];
  if (!header) throw new Error(`${file} is empty.`);
  const rows = filled.slice(start + 1);
  const long = rows.find((row) => row.length > header.length);
  if (long) {
    const counts = `${long.length} cells, and the header has ${header.length}`;
    throw new Error(`${file}, row ${all.indexOf(long) + 1}: it has ${counts}. Name the column, or quote the cell.`);
  }

  const columns = namesOf(header).map((name, n) => {
    const cells = rows.flatMap((row) => row[n] || []);
    return { name, ...readingOf(cells, delimiter) };
  });
  const skipped = start > 0 ? [`The header is row ${all.indexOf(header) + 1}. What is above it is left out.`] : [];
  const doubts = columns.flatMap(({ name, doubt }) => (doubt ? `"${name}" ${doubt}` : []));
  // Only the user knows whether such a row is data, so it stays, and is pointed out.
  const odd = rows.find((row, n) => TOTAL.test(row.find(Boolean) ?? "") || (n === rows.length - 1 && isTitle(row)));
  const footers = odd
    ? [`The row "${odd.find(Boolean)}" may be a total or a footnote. If so, leave it out with WHERE.`]
    : [];
  return { columns, rows, notes: [...skipped, ...footers, ...doubts] };
}
