import { dateToSerial } from "numfmt";
import { tooLarge } from "../document-error.js";
import { LIMITS } from "../limits.js";
import { columnName } from "../model/address.js";
import type { Block, Sheet } from "../model/block.js";
import { textRun } from "../model/build.js";
import type { SheetCell } from "../model/sheet.js";
import { bounded, children, descendants, type XmlElement } from "../ooxml/xml.js";
import { markedCell } from "../read/runs.js";
import { inlinesOf, type Reading, readBlocks } from "./text.js";

const [MAX_ROWS, MAX_COLUMNS] = [2 ** 24, 16_384];

const repeatsOf = ({ attributes }: XmlElement, kind: "rows" | "columns"): number =>
  bounded(attributes[`number-${kind}-repeated`], 1, kind === "rows" ? MAX_ROWS : MAX_COLUMNS);

const isHidden = ({ attributes }: XmlElement): boolean => (attributes.visibility ?? "visible") !== "visible";

export function readSheet(table: XmlElement, reading: Reading, showsFormulas: boolean): Sheet {
  const sheet = {
    name: table.attributes.name ?? "",
    rows: [] as Sheet["rows"],
    merges: [] as string[],
    hiddenColumns: [] as string[],
  };
  const columnStyles: (string | undefined)[] = [];
  for (const column of descendants(table, "table-column", "table-row").filter(({ name }) => name === "table-column")) {
    const first = columnStyles.length;
    const count = Math.min(repeatsOf(column, "columns"), MAX_COLUMNS - first);
    columnStyles.push(...new Array(count).fill(column.attributes["default-cell-style-name"]));
    if (isHidden(column) && count > 0)
      sheet.hiddenColumns.push([...new Set([first, first + count - 1])].map(columnName).join(":"));
  }

  const blocks: Block[] = children(table, "shapes").flatMap((shapes) => readBlocks(shapes, reading));
  let [number, total] = [1, 0];
  for (const row of descendants(table, "table-row")) {
    const cells: SheetCell[] = [];
    let column = 0;
    for (const node of row.children) {
      const address = `${columnName(column)}${number}`;
      const [across = 1, down = 1] = ["columns", "rows"].map((kind) =>
        bounded(node.attributes[`number-${kind}-spanned`], 1, MAX_COLUMNS),
      );
      if (across * down > 1) sheet.merges.push(`${address}:${columnName(column + across - 1)}${number + down - 1}`);
      blocks.push(...readBlocks({ ...node, children: node.children.filter(({ name }) => name !== "p") }, reading));
      blocks.push(...reading.notes.splice(0).map((note) => ({ ...note, label: address })));
      const cell = cellOf(node, node.attributes["style-name"] ?? columnStyles[column], reading, showsFormulas);
      const end = Math.min(column + repeatsOf(node, "columns"), MAX_COLUMNS);
      while (cell !== null && cells.length < end) cells.push(cells.length < column ? null : cell);
      column = end;
    }
    // A few bytes can repeat a row millions of times.
    const repeats = repeatsOf(row, "rows");
    total += cells.length * repeats;
    if (total > LIMITS.tableCells) throw tooLarge(`a sheet has more than ${LIMITS.tableCells} cells`);
    for (let copy = 0; copy < repeats && cells.length > 0; copy++) {
      sheet.rows.push({ number: number + copy, cells, ...(isHidden(row) && { hidden: true }) });
    }
    number += repeats;
  }
  const hidden = reading.styles.setting(table.attributes["style-name"], "table", "display") === "false";
  return { type: "sheet", ...sheet, ...(hidden && { hidden }), blocks };
}

function cellOf(node: XmlElement, style: string | undefined, reading: Reading, showsFormulas: boolean): SheetCell {
  const format = reading.styles.format(style);
  const runs = children(node, "p").flatMap((line, at) => [
    ...(at > 0 ? [textRun("\n")] : []),
    ...inlinesOf(line, format, reading, []),
  ]);
  const shown = markedCell(runs.filter((run) => run.type === "text"));
  const number = numberIn(node.attributes);
  const source = node.attributes.formula;
  const formula = source && (showsFormulas || runs.length === 0) ? { formula: excelFormula(source) } : undefined;
  if (!number && !formula) return shown || null;
  const { value, ...marks } = typeof shown === "string" ? { value: shown } : shown;
  return { ...marks, ...(value && { value, text: value }), ...number, ...formula };
}

/** A cell's number, with a format of its kind. The file has the text that it shows. */
function numberIn(attributes: XmlElement["attributes"]): { value: number; format?: string } | undefined {
  const { "value-type": type, value, "date-value": date, "time-value": time } = attributes;
  if (date) {
    const serial = dateToSerial(date.split(/\D/, 6).map(Number));
    return serial === null
      ? undefined
      : { value: serial, format: Number.isInteger(serial) ? "yyyy-mm-dd" : "yyyy-mm-dd hh:mm" };
  }
  const [, hours, minutes, seconds] = /^PT(\d+)H(\d+)M([\d.]+)S/.exec(time ?? "") ?? [];
  if (hours)
    return { value: (Number(hours) + Number(minutes) / 60 + Number(seconds) / 3600) / 24, format: "[h]:mm:ss" };
  if (type === "error" || !Number.isFinite(Number(value ?? Number.NaN))) return undefined;
  return { value: Number(value), ...(type === "percentage" && { format: "0.00%" }) };
}

/** `of:=SUM([.B2:.B3];[$Old.A1])` as `SUM(B2:B3,Old!A1)`. */
function excelFormula(source: string): string {
  return source.replace(/^\w*:?=/, "").replace(/"[^"]*"|\[([^\]]*)\]|;/g, (whole, reference?: string) => {
    if (reference === undefined) return whole === ";" ? "," : whole;
    return reference.replace(/^\$?('.*'|[^.]*)\./, (_, sheet) => (sheet ? `${sheet}!` : "")).replace(/:[^.]*\./, ":");
  });
}
