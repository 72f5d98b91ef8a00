import { type AstExpression, type CallExpression, parse, type Token } from "@borgar/fx/xlsx";
import { type Area, type Book, type Place, resolve } from "./book.js";
import { DATE_FUNCTIONS, WORKDAY_FUNCTIONS } from "./date-functions.js";
import { tokensOf } from "./names.js";
import { RANGE_FUNCTIONS } from "./range-functions.js";
import { functionName } from "./syntax.js";
import {
  attempt,
  type Grid,
  gridOf,
  isMany,
  type Operand,
  SheetError,
  toNumber,
  Unknown,
  type Value,
} from "./value.js";
import { OPERATORS, UNARY_OPERATORS, VALUE_FUNCTIONS, type ValueFunction } from "./value-functions.js";

/** By the last digits of SUBTOTAL's first argument. */
const SUBTOTALS = ["", "AVERAGE", "COUNT", "COUNTA", "MAX", "MIN", "PRODUCT", "STDEV", "STDEV.P", "SUM"];

interface Scope {
  book: Book;
  place: Place;
  read(area: Area): Grid;
  /** Called when an operator is applied to a whole range, which only an array formula does. */
  needsArray(): void;
}

/** The result of one formula. It throws `Unknown` for what it cannot be sure of. */
export function evaluate(scope: Scope): Value {
  const result = operandOf(treeOf(tokensOf(scope.place, scope.book)), scope);
  if (isMany(result)) throw new Unknown("a result of several cells");
  return gridOf(result)[0]?.[0] ?? 0;
}

function treeOf(tokens: Token[]): AstExpression {
  try {
    return parse(tokens);
  } catch {
    // Files from other programs may hold syntax that the parser does not know.
    throw new Unknown("its syntax");
  }
}

function operandOf(node: AstExpression | null, scope: Scope): Operand {
  switch (node?.type) {
    // An argument that is left out, as in IF(A1,,2).
    case undefined:
      return null;
    case "Literal":
      return node.value;
    case "ErrorLiteral":
      return new SheetError(node.value);
    case "ArrayExpression":
      return node.elements.map((row) => row.map((element) => operandOf(element, scope) as Value));
    case "ReferenceIdentifier":
      return scope.read(resolve(node.value, scope.place, scope.book));
    case "UnaryExpression":
    case "BinaryExpression": {
      const operator = (node.type === "UnaryExpression" ? UNARY_OPERATORS : OPERATORS)[node.operator];
      if (!operator) throw new Unknown(`the operator "${node.operator}"`);
      return cellByCell(operator, node.arguments, scope);
    }
    case "CallExpression":
      return call(node, scope);
    default:
      throw new Unknown("LET or LAMBDA");
  }
}

function call({ callee, arguments: given }: CallExpression, scope: Scope): Operand {
  const name = functionName(callee.name ?? "LAMBDA");
  if (name === "ROW" || name === "COLUMN") return position(name, given, scope);
  if (name === "SUBTOTAL") return subtotal(given, scope);
  const ofValues = VALUE_FUNCTIONS[name] ?? (scope.book.date1904 ? undefined : DATE_FUNCTIONS[name]);
  if (ofValues) return cellByCell(ofValues, given, scope);

  const ofRanges = RANGE_FUNCTIONS[name] ?? (scope.book.date1904 ? undefined : WORKDAY_FUNCTIONS[name]);
  if (!ofRanges) throw new Unknown(name);
  // SUMPRODUCT works on arrays in an ordinary formula too, though an IF inside it does not.
  const isFree = name === "SUMPRODUCT" && !/\bIF\w*\(/i.test(scope.place.cell.formula ?? "");
  const operands = given.map((node) => operandOf(node, isFree ? { ...scope, needsArray: () => undefined } : scope));
  return attempt(() => ofRanges(...operands));
}

function cellByCell(compute: ValueFunction, given: AstExpression[], scope: Scope): Operand {
  const grids = given.map((node) => gridOf(operandOf(node, scope)));
  const at = (row: number, column: number): Value => {
    const values = grids.map((grid) => {
      const cells = grid[grid.length === 1 ? 0 : row];
      const value = cells?.[cells.length === 1 ? 0 : column];
      return value === undefined ? new SheetError("#N/A") : value;
    });
    return attempt(() => compute(...values));
  };
  if (!grids.some(isMany)) return at(0, 0);
  scope.needsArray();
  const height = Math.max(...grids.map((grid) => grid.length));
  const width = Math.max(...grids.map((grid) => grid[0]?.length ?? 0));
  if (height * width > Math.max(10_000, ...grids.map((grid) => grid.length * (grid[0]?.length ?? 0)))) {
    throw new Unknown("a large matrix");
  }
  return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => at(row, column)));
}

function areaOf(node: AstExpression, { place, book }: Scope): Area {
  if (node.type !== "ReferenceIdentifier") throw new Unknown("a computed reference");
  return resolve(node.value, place, book);
}

function position(name: "ROW" | "COLUMN", [node]: AstExpression[], scope: Scope): number {
  if (!node) return (name === "ROW" ? scope.place.row : scope.place.column) + 1;
  const { top, bottom, left, right } = areaOf(node, scope);
  if (top !== bottom || left !== right) throw new Unknown(`${name} of a range`);
  return (name === "ROW" ? top : left) + 1;
}

/** It skips other subtotals, so that a grand total counts nothing twice. */
function subtotal([kind, ...ranges]: AstExpression[], scope: Scope): Operand {
  const grids = ranges.map((node) => {
    const area = areaOf(node, scope);
    if (area.sheet.hidesRows) throw new Unknown("SUBTOTAL on a sheet with hidden rows");
    const isSubtotal = (row: number, column: number): boolean =>
      /SUBTOTAL\(/i.test(area.sheet.rows[area.top + row]?.[area.left + column]?.formula ?? "");
    return scope.read(area).map((cells, row) => cells.map((value, column) => (isSubtotal(row, column) ? null : value)));
  });
  return attempt(() => {
    const aggregate = RANGE_FUNCTIONS[SUBTOTALS[toNumber(operandOf(kind ?? null, scope)) % 100] ?? ""];
    if (!aggregate) throw new Unknown("this kind of SUBTOTAL");
    return aggregate(...grids);
  });
}
