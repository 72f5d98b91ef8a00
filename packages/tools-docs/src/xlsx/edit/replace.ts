import { allowOnly, refusal } from "../../edit/editor.js";
import { literally, quoted, type Replacement } from "../../edit/find.js";
import type { EditOf } from "../../edit/forms.js";
import { counted } from "../../model/counted.js";
import { linksFrom } from "../../ooxml/links.js";
import { cellBounds, contains, EVERYTHING } from "../formula/bounds.js";
import { unescapeText } from "../read/strings.js";
import { type Cells, locate, sheetNamed } from "./address.js";
import { TEXTS, textXml, unescapeXml } from "./stored/cell.js";
import { attribute, type Tag, withAttributes } from "./stored/row.js";
import type { Workbook } from "./stored/workbook.js";
import { SHARED_STRING } from "./unused-strings.js";
import { writeCells } from "./write-cells.js";

async function scopeOf(book: Workbook, { at, sheet }: EditOf<"replace">): Promise<Cells[]> {
  const name = sheet === undefined ? undefined : sheetNamed(book, sheet, "sheet").name;
  const address = name && at && !at.includes("!") ? `${name}!${at}` : (at ?? name);
  const target = address === undefined ? undefined : await locate(book, address, "at");
  if (target?.kind === "chart") throw refusal("at", "give a sheet or some cells.");
  if (target?.kind === "cells") return [target];
  return book.sheets.flatMap((each) =>
    !target || target.tab.sheet === each ? { sheet: each, bounds: EVERYTHING } : [],
  );
}

/** Text in several formats, with replacements made in its runs. Each takes the format of its first character. */
function replacedInRuns(runs: string, replacements: Replacement[]): string {
  let offset = 0;
  return runs.replace(TEXTS, (_, written: string | undefined) => {
    if (written === undefined) return "";
    const [from, old] = [offset, unescapeText(unescapeXml(written))];
    offset += old.length;
    const pieces = old.split("").map((character, at) => {
      const covering = replacements.find(({ start, end }) => from + at >= start && from + at < end);
      return covering ? (covering.start === from + at ? covering.text : "") : character;
    });
    return textXml(pieces.join(""));
  });
}

/** Replaces text in cells that hold text. Numbers, dates and formulas are left alone. */
export async function replaceText(book: Workbook, edit: EditOf<"replace">, label: string): Promise<string> {
  allowOnly(edit, "find", "replace", "at", "sheet");
  const { file } = book;
  const finder = literally(edit.find, edit.replace);
  const part = (await linksFrom(file, file.main, "sharedStrings"))[0]?.target;
  const shared = Array.from(
    (part && file.has(part) ? await file.text(part) : "").matchAll(SHARED_STRING),
    (match) => match[2],
  );
  const runsOf = ({ attributes, content }: Tag): string | undefined => {
    const inner =
      attribute(attributes, "t") === "s" ? shared[Number(/\d+/.exec(content))] : /<is>(.*)<\/is>/s.exec(content)?.[1];
    return inner?.replace(/(?<=<\/?)\w+:/g, "").match(/^\s*<r>.*/s)?.[0];
  };

  let count = 0;
  for (const { sheet, bounds } of await scopeOf(book, edit)) {
    for (const row of sheet.rows.numbers()) {
      for (const [column, cell] of [...(sheet.rows.at(row)?.cells.entries() ?? [])]) {
        const { value, formula } = (contains(bounds, row, column) && sheet.cellAt(row, column)) || {};
        const found = typeof value === "string" && !formula ? finder(value) : [];
        if (!cell || found.length === 0) continue;
        count += found.length;
        const text = found.reduceRight(
          (rest, { start, end, text }) => rest.slice(0, start) + text + rest.slice(end),
          String(value),
        );
        const fields = { place: "find", values: "replace" };
        await writeCells(book, { sheet, bounds: cellBounds(row, column), valueAt: () => text || null, fields, label });
        const runs = text && runsOf(cell);
        const attributes = withAttributes(cell.attributes, { t: "inlineStr" });
        if (runs) sheet.rows.setCell(row, column, { attributes, content: `<is>${replacedInRuns(runs, found)}</is>` });
      }
    }
  }
  if (count > 0) return counted(count, "replacement");
  const advice = 'For a number, a date or a formula, use {op:"set", at:"Sheet!B2", value}.';
  throw refusal("find", `no cell's text has ${quoted(edit.find)}, so nothing was written. ${advice}`);
}
