import {
  allowOnly,
  type EditOptions,
  type Editor,
  type FormatEditor,
  oneOf,
  refusal,
  side,
} from "../../edit/editor.js";
import type { EditOf } from "../../edit/forms.js";
import type { OfficePackage } from "../../ooxml/package.js";
import { cellBounds } from "../formula/bounds.js";
import { cellsAt, locate } from "./address.js";
import { deleteChart, insertChart, setChart } from "./charts.js";
import { addComment } from "./comment.js";
import { copySheet } from "./copy-sheet.js";
import { finish } from "./finish.js";
import { fitColumns } from "./fit-columns.js";
import { COLUMNS, ROWS } from "./follow/axis.js";
import { settleSpans } from "./follow/sheet-spans.js";
import { format } from "./format.js";
import { insertLines } from "./insert-lines.js";
import { typedRows } from "./lists/join.js";
import { deleteLines, moveLines } from "./move-lines.js";
import { replaceText } from "./replace.js";
import { type Assignment, blockAssignment, cellAssignment, rangeAssignment, summaryOf } from "./set.js";
import { arrangeTabs, deleteSheet, insertSheet, renameSheet } from "./sheets.js";
import { openWorkbook, type Tab, tabName, type Workbook } from "./stored/workbook.js";
import { eraseUnusedStrings } from "./unused-strings.js";
import { writeCells } from "./write-cells.js";

const GUIDE = `Addresses: "Ledger!B2", "Ledger!E2:E9", rows "Ledger!5:7", columns "Ledger!C:C", the sheet "Ledger", "Ledger chart" or "Ledger chart 2", a table's or a range's name. Each edit sees the addresses as the one before left them.
A value is a number, text, true, false, null, "2026-03-01" or {formula:"B2*C2"}.
{op:"set", at, value}: a cell or range. A formula is written for its first cell, and fills the rest
{op:"set", at, rows:[[…]]}: a block, from its first cell
{op:"insert", after|before, rows:[[…]]}: new rows take their neighbours' formats and formulas, and join sums and charts. after:"Ledger" is the end of its data
{op:"insert", after|before, columns:[["Header", …]]}: each from the top. ["Header", {formula}] fills the column
{op:"insert", sheet:"Name", rows?, after|before?}
{op:"insert", chart:{kind:"bar"|"line"|"pie", data:"Ledger!A1:C9" or "Ledger!A1:A9,D1:D9", title?, stacked?, horizontal?}, after?: its corner cell}
{op:"set", at:"Ledger chart", value:"Ledger!A1:D12"}: the cells that a chart draws
{op:"delete", at}: rows, columns, a sheet or a chart
{op:"move", at, after|before}: rows, columns or a sheet
{op:"rename", at, name}, {op:"copy", at, name?}: a sheet
{op:"format", at, number_format?, bold?, italic?, underline?, color?, fill?, size?, font?, align?, wrap?, width?, hidden?}
{op:"comment", at, text}
{find, replace, sheet?}: text in cells`;

async function tabAt(book: Workbook, address: string, field: string): Promise<Tab> {
  const target = await locate(book, address, field);
  if (target.kind === "sheet") return target.tab;
  throw refusal(field, `give the name of a sheet: ${book.tabs.map(tabName).join(", ")}.`);
}

/** The position among `tabs` that an edit's `after` or `before` means. */
async function tabPlace(book: Workbook, tabs: Tab[], edit: { after?: string; before?: string }): Promise<number> {
  const { field, at } = side(edit);
  const place = tabs.indexOf(await tabAt(book, at, field));
  if (place < 0) throw refusal(field, "give another sheet than the one that moves.");
  return place + Number(field === "after");
}

async function insert(book: Workbook, edit: EditOf<"insert">, label: string): Promise<string> {
  const { sheet: name, rows, columns, chart, after, before } = edit;
  const isPlaced = after !== undefined || before !== undefined;
  if (chart) {
    allowOnly(edit, "chart", "after");
    return insertChart(book, chart, after);
  }
  if (name !== undefined) {
    allowOnly(edit, "sheet", "rows", "after", "before");
    const sheet = await insertSheet(book, name, isPlaced ? await tabPlace(book, book.tabs, edit) : book.tabs.length);
    const block = rows && blockAssignment(sheet, cellBounds(0, 0), rows);
    if (block) await writeCells(book, { ...block, label });
    if (block) fitColumns(book, sheet, [block.bounds]);
    return `sheet "${name}" inserted`;
  }
  allowOnly(edit, "after", "before", oneOf(edit, "rows", "columns"));
  const { field, at } = side(edit);
  const insertion = { axis: rows ? ROWS : COLUMNS, values: rows ?? columns ?? [], field, label };
  return insertLines(book, await locate(book, at, field), insertion);
}

async function move(book: Workbook, edit: EditOf<"move">): Promise<string> {
  const [target, { field, at }] = [await locate(book, edit.at, "at"), side(edit)];
  if (target.kind === "cells") return moveLines(book, target, await locate(book, at, field), field);
  if (target.kind === "chart") throw refusal("at", "give rows, columns or a sheet.");
  const others = book.tabs.filter((tab) => tab !== target.tab);
  arrangeTabs(book, others.toSpliced(await tabPlace(book, others, edit), 0, target.tab));
  book.notes.add(`The sheets are now ${book.tabs.map(tabName).join(", ")}.`);
  return "1 sheet moved";
}

async function open(file: OfficePackage, { author = "Keelson" }: EditOptions): Promise<Editor> {
  const book = await openWorkbook(file);
  const typed = typedRows(book);
  let hasLostSheet = false;

  async function assign(assignment: Assignment, label: string): Promise<string> {
    await settleSpans(book, false);
    await typed.note(assignment.sheet, assignment.bounds);
    await writeCells(book, { ...assignment, label });
    return summaryOf(assignment);
  }
  /** Any other edit comes after the rows that were being typed are complete. */
  const settled =
    <Edit>(handler: (edit: Edit, label: string) => Promise<string>) =>
    async (edit: Edit, label: string): Promise<string> => {
      await typed.settle();
      await settleSpans(book, false);
      return handler(edit, label);
    };

  const apply: Editor["apply"] = {
    cell: (edit, label) => assign(cellAssignment(book, edit), label),
    async set(edit, label) {
      const target = await locate(book, edit.at, "at");
      if (target.kind === "cells") return assign(rangeAssignment(target, edit), label);
      if (target.kind === "sheet")
        throw refusal("at", `give cells of that sheet, such as "${tabName(target.tab)}!A1".`);
      await typed.settle();
      return setChart(book, target.chart, edit, label);
    },
    insert: settled((edit, label) => insert(book, edit, label)),
    delete: settled(async ({ at }) => {
      const target = await locate(book, at, "at");
      hasLostSheet ||= target.kind === "sheet";
      if (target.kind === "sheet") return deleteSheet(book, target.tab);
      return target.kind === "chart" ? deleteChart(book, target.chart) : deleteLines(book, target);
    }),
    move: settled((edit) => move(book, edit)),
    rename: settled(async ({ at, name }) => renameSheet(book, await tabAt(book, at, "at"), name)),
    copy: settled(async ({ at, name }) => copySheet(book, await tabAt(book, at, "at"), name)),
    format: settled(async (edit) => format(book, await locate(book, edit.at, "at"), edit)),
    comment: settled(({ at, text }) => addComment(book, cellsAt(book, at, "at"), text, author)),
    replace: settled((edit, label) => replaceText(book, edit, label)),
  };
  return {
    apply,
    async finish() {
      await typed.settle();
      const changes = await finish(book);
      if (hasLostSheet) await eraseUnusedStrings(book);
      return { changes, warnings: book.warnings };
    },
  };
}

export const editor: FormatEditor = { guide: GUIDE, open };
