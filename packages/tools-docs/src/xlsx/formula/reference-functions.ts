import { MAX_COLS, MAX_ROWS } from "@borgar/fx/xlsx";
import type { Area, Place } from "./book.js";
import { cellBounds, contains, covers, EVERYTHING, enclosing, numbersFrom } from "./bounds.js";
import { compile } from "./compile.js";
import { RANGE_FUNCTIONS } from "./range-functions.js";
import { type Argument, type Evaluator, isArea, type Scope, type Term } from "./scope.js";
import { fail, gridOf, isMany, SheetError, toBoolean, toNumber, toText, Unknown } from "./value.js";

type ReferenceFunction = (given: Argument[], scope: Scope, evaluator: Evaluator) => Term;

/** By the last digits of SUBTOTAL's first argument. */
const SUBTOTALS = " AVERAGE COUNT COUNTA MAX MIN PRODUCT STDEV STDEV.P SUM VAR VAR.P".split(" ");

function areaOf(term: Term): Area {
  if (term instanceof SheetError) throw term;
  if (!isArea(term)) throw new Unknown("a computed reference");
  return term;
}

/** What the operator `:` gives. */
export function spanning([from = null, to = null]: Term[]): Area {
  const [first, last] = [areaOf(from), areaOf(to)];
  if (first.sheet !== last.sheet) throw new Unknown("a range across sheets");
  return { sheet: first.sheet, ...enclosing(first, last) };
}

/** The cell of a range that is in a formula's own row or column. */
export function inLineWith(area: Area, place: Place): Area | SheetError {
  const row = area.top === area.bottom ? area.top : place.row;
  const column = area.left === area.right ? area.left : place.run.column;
  return contains(area, row, column) ? { sheet: area.sheet, ...cellBounds(row, column) } : new SheetError("#VALUE!");
}

const position =
  (isRow: boolean): ReferenceFunction =>
  ([node], scope, { term }) => {
    const { row, run } = scope.place;
    const { top, left, bottom, right } = node ? areaOf(term(node, scope)) : (run.array ?? cellBounds(row, run.column));
    if (!scope.isArray) return (isRow ? top : left) + 1;
    if (isRow ? bottom === MAX_ROWS : right === MAX_COLS) throw new Unknown("the position of every cell");
    return isRow ? numbersFrom(top + 1, bottom + 1).map((number) => [number]) : [numbersFrom(left + 1, right + 1)];
  };

function sizeOf(term: Term): [rows: number, columns: number] {
  if (term instanceof SheetError) throw term;
  if (isArea(term)) return [term.bottom - term.top + 1, term.right - term.left + 1];
  return [gridOf(term).length, gridOf(term)[0]?.length ?? 0];
}

const index: ReferenceFunction = ([range, ...places], scope, { term, value }) => {
  if (places.length > 2) throw new Unknown("INDEX of several areas");
  const source = term(range, { ...scope, isArray: true });
  const [height, width] = sizeOf(source);
  const given = places.map((node) => Math.trunc(toNumber(value(node, scope))));
  const [row = 0, column = 0] = height === 1 && given.length === 1 ? [1, ...given] : given;
  if (row < 0 || column < 0) fail("#VALUE!");
  if (row > height || column > width) fail("#REF!");
  // A zero stands for the whole row or column.
  const [top, bottom, left, right] = [(row || 1) - 1, (row || height) - 1, (column || 1) - 1, (column || width) - 1];
  if (isArea(source)) {
    const [down, across] = [source.top, source.left];
    return { sheet: source.sheet, top: down + top, bottom: down + bottom, left: across + left, right: across + right };
  }
  return gridOf(source)
    .slice(top, bottom + 1)
    .map((cells) => cells.slice(left, right + 1));
};

const offset: ReferenceFunction = ([start, ...sizes], scope, { term, value }) => {
  const from = areaOf(term(start, scope));
  const given = sizes.map((node) => (node ? Math.trunc(toNumber(value(node, scope))) : undefined));
  const [down = 0, across = 0, height = sizeOf(from)[0], width = sizeOf(from)[1]] = given;
  if (height < 0 || width < 0) throw new Unknown("OFFSET of a negative size");
  const [top, left] = [from.top + down, from.left + across];
  const area = { sheet: from.sheet, top, left, bottom: top + height - 1, right: left + width - 1 };
  return height * width > 0 && covers(EVERYTHING, area) ? area : fail("#REF!");
};

const indirect: ReferenceFunction = ([text, style], scope, { value }) => {
  if (style && !toBoolean(value(style, scope))) throw new Unknown("INDIRECT in R1C1");
  const { row, run } = scope.place;
  const { tree, reaches } = compile({ ...run, top: row, formula: toText(value(text, scope)) }, scope.book);
  return (tree.type === "ReferenceIdentifier" ? reaches(tree.value)[0] : undefined) ?? fail("#REF!");
};

/** It skips other subtotals, so that a grand total counts nothing twice, and rows that are out of sight. */
const subtotal: ReferenceFunction = ([kind, ...ranges], scope, { term, value }) => {
  const code = toNumber(value(kind, scope));
  const grids = ranges.map((node) => {
    const area = areaOf(term(node, scope));
    const { sheet, top, left } = area;
    return scope.read(area).map((cells, down) => {
      if ((code > 100 || sheet.isFiltered) && sheet.hidesRow?.(top + down)) return [];
      return cells.filter(
        (_, at) => !/(SUBTOTAL|AGGREGATE)\(/i.test(sheet.cellAt(top + down, left + at)?.formula ?? ""),
      );
    });
  });
  return RANGE_FUNCTIONS[SUBTOTALS[code % 100] ?? ""]?.(...grids) ?? fail("#VALUE!");
};

const bind: ReferenceFunction = (given, scope, { term }) => {
  const variables = new Map(scope.variables);
  const inner = { ...scope, variables };
  for (let at = 0; at + 1 < given.length; at += 2) {
    const name = given[at];
    if (name?.type !== "ReferenceIdentifier") throw new Unknown("this form of LET");
    variables.set(name.value.toUpperCase(), term(given[at + 1], inner));
  }
  return term(given.at(-1), inner);
};

/** The functions that give references, or that look at where cells are. They evaluate their own arguments. */
export const REFERENCE_FUNCTIONS: Record<string, ReferenceFunction> = {
  ROW: position(true),
  COLUMN: position(false),
  ROWS: ([node], scope, { term }) => sizeOf(term(node, { ...scope, isArray: true }))[0],
  COLUMNS: ([node], scope, { term }) => sizeOf(term(node, { ...scope, isArray: true }))[1],
  INDEX: index,
  OFFSET: offset,
  INDIRECT: indirect,
  SUBTOTAL: subtotal,
  LET: bind,
  // These two are how a file stores `@A1:A9` and `A1#`.
  SINGLE([node], scope, { value }) {
    const found = value(node, { ...scope, isArray: false });
    return isMany(found) ? (found[0]?.[0] ?? null) : found;
  },
  ANCHORARRAY([node], scope, { term }) {
    const { sheet, top, left } = areaOf(term(node, scope));
    for (const { row, column, array } of sheet.formulas()) {
      if (row === top && column === left && array) return { sheet, ...array };
    }
    return fail("#REF!");
  },
};
