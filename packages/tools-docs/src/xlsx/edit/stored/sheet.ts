import { childOf, childrenOf, type Element, ensureChild } from "../../../ooxml/dom.js";
import type { OfficePackage } from "../../../ooxml/package.js";
import { isOn } from "../../../ooxml/xml.js";
import type { BookSheet, FormulaCell } from "../../formula/book.js";
import { type Bounds, contains, isOneCell, parseBounds, rangeText } from "../../formula/bounds.js";
import { fillFormula } from "../../formula/fill.js";
import { arrayOf, formulaTag, storedValue, withFormulaTag } from "./cell.js";
import { attribute, type Tag, withAttributes } from "./row.js";
import { openRows, type Rows } from "./rows.js";
import { openSheetPart } from "./sheet-part.js";

/** A worksheet that is being edited. */
export interface Sheet extends BookSheet {
  part: string;
  /** All of it but the rows. */
  root: Element;
  rows: Rows;
  /** The cells that the edits have dealt with, which move with their rows and columns. */
  marks: {
    /** What depends on these must be computed again. */
    changed: Bounds[];
    /** The result shows these. */
    written: Bounds[];
    /** These formulas lost a cell that they use. `was` has their address and text before that. */
    broken: (Bounds & { was: string })[];
  };
  /** The ranges of several cells that one formula fills. */
  arrays: Bounds[];
  /** A cell that had a formula has been given something else. */
  lostFormula?: boolean;
  /** The text of each shared formula, as its first cell has it. */
  sharedFormulas(): string[];
  /** Gives every cell that shares a formula one of its own, so that it can be changed or moved alone. */
  unshare(only?: string): void;
  save(): Promise<void>;
}

/** What a sheet needs of its workbook. */
export interface SheetContext {
  file: OfficePackage;
  stringAt(index: number): string;
  /** Libraries that cannot compute store 0 as every result, and ask Excel to compute all on opening. */
  distrustsZero: boolean;
}

/** The children of a worksheet, in the schema's order. */
const ORDER = `sheetPr dimension sheetViews sheetFormatPr cols sheetData sheetCalcPr sheetProtection protectedRanges
  scenarios autoFilter sortState dataConsolidate customSheetViews mergeCells phoneticPr conditionalFormatting
  dataValidations hyperlinks printOptions pageMargins pageSetup headerFooter rowBreaks colBreaks customProperties
  cellWatches ignoredErrors smartTags drawing legacyDrawing`.split(/\s+/);

export const ensureSection = ({ root }: Sheet, name: string): Element =>
  ensureChild(root, name, ORDER.slice(0, ORDER.indexOf(name)));

export const mergesOf = ({ root }: Sheet): Bounds[] =>
  childrenOf(childOf(root, "mergeCells")).flatMap((merge) => parseBounds(merge.getAttribute("ref")) ?? []);

export async function openSheet(name: string, part: string, context: SheetContext): Promise<Sheet> {
  const { file, stringAt, distrustsZero } = context;
  const source = await openSheetPart(file, part);
  const rows = openRows(source);
  const shared = new Map<string | undefined, { text: string; row: number; column: number }>();

  function* formulaTags(): Generator<{ row: number; column: number; cell: Tag; tag: Tag }> {
    for (const row of rows.numbers("formulas")) {
      for (const [column, cell] of rows.at(row)?.cells.entries() ?? []) {
        const tag = cell && formulaTag(cell);
        if (tag) yield { row, column, cell, tag };
      }
    }
  }

  function textOf({ attributes, content }: Tag, row: number, column: number): string {
    const kind = attribute(attributes, "t");
    // A what-if table stores no text. This is what Excel shows for it.
    if (kind === "dataTable") return "TABLE()";
    const first = kind === "shared" && !content ? shared.get(attribute(attributes, "si")) : undefined;
    return first ? fillFormula(first.text, row - first.row, column - first.column) : content;
  }

  const arrays: Bounds[] = [];
  for (const { row, column, tag } of source.hasFormulaRanges ? formulaTags() : []) {
    const [array, id] = [arrayOf(tag), attribute(tag.attributes, "si")];
    if (array && !isOneCell(array)) arrays.push(array);
    if (id && tag.content && !shared.has(id)) shared.set(id, { text: tag.content, row, column });
  }

  const sheet: Sheet = {
    name,
    part,
    rows,
    arrays,
    root: source.root,
    marks: { changed: [], written: [], broken: [] },
    size: rows.size,
    sharedFormulas: () => Array.from(shared.values(), ({ text }) => text),
    cellAt(row, column) {
      const cell = rows.cell(row, column);
      const isFilled = (): boolean => sheet.arrays.some((array) => contains(array, row, column));
      if (!cell?.content) return isFilled() ? { value: undefined } : undefined;
      const [tag, value] = [formulaTag(cell), storedValue(cell, stringAt)];
      const formula = tag && textOf(tag, row, column);
      return formula ? { value, formula } : { value: value ?? null };
    },
    *formulas(): Generator<FormulaCell> {
      for (const { row, column, cell, tag } of formulaTags()) {
        const [formula, value] = [textOf(tag, row, column), storedValue(cell, stringAt)];
        const hasResult = value !== undefined && !(distrustsZero && value === 0);
        if (formula) yield { row, column, formula, hasResult, array: arrayOf(tag) };
      }
    },
    hidesRow: (row) => isOn(attribute(rows.at(row)?.attributes, "hidden")),
    isFiltered: false,
    unshare(only) {
      for (const { row, column, cell, tag } of shared.size > 0 ? formulaTags() : []) {
        const id = attribute(tag.attributes, "si");
        if (id === undefined || (only !== undefined && id !== only)) continue;
        const attributes = withAttributes(tag.attributes, { t: undefined, si: undefined, ref: undefined });
        rows.setCell(row, column, withFormulaTag(cell, { attributes, content: textOf(tag, row, column) }));
      }
      if (only === undefined) shared.clear();
      else shared.delete(only);
    },
    async save() {
      if (rows.isChanged()) fitDimension(source.root, rows.size());
      const { head, tail, isChanged } = source.frame();
      if (!isChanged && !rows.isChanged()) return;
      function* content(): Generator<Uint8Array> {
        yield head;
        yield* rows.bytes();
        yield tail;
      }
      await file.rewrite(part, content());
    },
  };
  return sheet;
}

function fitDimension(root: Element, { height, width }: ReturnType<Rows["size"]>): void {
  const used = { top: 0, left: 0, bottom: Math.max(height - 1, 0), right: Math.max(width - 1, 0) };
  childOf(root, "dimension")?.setAttribute("ref", rangeText(used));
}
