import { isReference, parseA1Ref, type Token } from "@borgar/fx/xlsx";
import { areaIndex } from "./area-index.js";
import { type Area, type Book, type Place, type Run, sameName } from "./book.js";
import { enclosing } from "./bounds.js";
import { tokensOf } from "./names.js";
import { areaAt, type Reach, reachesOf } from "./references.js";
import { runsOf } from "./runs.js";
import { functionName } from "./syntax.js";
import { SheetError, Unknown } from "./value.js";

/** These lead to cells that the formula's text does not name. */
const OPEN_ENDED = /^(INDIRECT|OFFSET|TABLE|ANCHORARRAY)$/;
/** These depend on where cells and sheets are, whatever they hold. */
const POSITIONAL = /^(ROWS?|COLUMNS?|CELL|SHEETS?|FORMULATEXT)$/;

/** The rows of a run that are known to need computing. */
interface Marks {
  run: Run;
  rows: Uint8Array;
}

/**
 * The formulas whose results may change with `changed`, directly or through others, and those that have no result.
 * `hasMoved` says that rows, columns or sheets are no longer where they were.
 */
export function dependents(book: Book, changed: Area[], hasMoved: boolean): Place[] {
  const readers = areaIndex<{ marks: Marks; reach: Reach }>();
  const found: Place[] = [];
  const queue = [...changed];

  function mark({ run, rows }: Marks, first = 0, last = rows.length - 1): void {
    const { sheet, column, top } = run;
    let at = rows.indexOf(0, Math.max(first, 0));
    while (at >= 0 && at <= last) {
      const start = at;
      for (; at <= last && rows[at] === 0; at++) found.push({ run, row: top + at, result: undefined });
      rows.fill(1, start, at);
      queue.push({ sheet, ...(run.array ?? { top: top + start, bottom: top + at - 1, left: column, right: column }) });
      at = rows.indexOf(0, at);
    }
  }

  for (const run of runsOf(book)) {
    const length = run.bottom - run.top;
    const marks = { run, rows: new Uint8Array(length + 1) };
    const inputs = run.hasResult ? inputsOf(run, book, hasMoved) : undefined;
    if (!inputs) mark(marks);
    for (const input of inputs ?? []) {
      const whole = { ...input, ...enclosing(input, areaAt(input, length)) };
      // In `B2:B$9`, filled past row 9, the two ends change places.
      const crosses = input.topMoves && !input.bottomMoves && input.top + length > input.bottom;
      readers.add(whole, { marks, reach: crosses ? { ...whole, topMoves: false } : input });
    }
  }
  for (const area of queue) {
    readers.visit(area, ({ marks, reach }) => {
      const first = reach.bottomMoves ? area.top - reach.bottom : undefined;
      mark(marks, first, reach.topMoves ? area.bottom - reach.top : undefined);
      return marks.rows.includes(0) ? "keep" : "drop";
    });
  }
  return found;
}

/** The cells that a run reads. Undefined if it could read any. */
function inputsOf(run: Run, book: Book, hasMoved: boolean): Reach[] | undefined {
  const isUnsettled = ({ type, value }: Token): boolean => {
    if (type === "func")
      return OPEN_ENDED.test(functionName(value)) || (hasMoved && POSITIONAL.test(functionName(value)));
    const spansSheets = type.startsWith("range") && /:.*!/.test(value);
    return type === "unknown" || value === ":" || (hasMoved && (spansSheets || value === "#REF!"));
  };
  // Other workbooks have not changed. A name that is neither defined nor a table's is a variable of LET, or a mistake.
  const isInput = (token: Token): boolean =>
    token.type === "range_named"
      ? (book.tables ?? []).some(({ name }) => sameName(name, token.value))
      : isReference(token) && !(token.value.includes("]") && parseA1Ref(token.value)?.workbookName);
  try {
    const tokens = tokensOf(run, book);
    if (tokens.some(isUnsettled)) return undefined;
    return tokens.filter(isInput).flatMap(({ value }) => reachesOf(value, run, book));
  } catch (thrown) {
    if (thrown instanceof Unknown || thrown instanceof SheetError) return undefined;
    throw thrown;
  }
}
