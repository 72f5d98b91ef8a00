// A weak model often finds the right row of a table, and then writes into the wrong cell of it.
import type { Form, Interview } from "../../request/interview.js";
import { quotedIn } from "../../request/named-paths.js";
import { clipped } from "../../request/questions.js";
import { speaksOf, wordsOf } from "../../request/words.js";
import { isTable } from "../formats.js";
import { oneOf } from "../schema.js";
import { areAlike, kindOf, type LineChange } from "./line-changes.js";
import { type Order, saysAny } from "./order.js";

const SEPARATORS = [" | ", "\t", ";", ","];
/** A column with more values may be of names, and Kim is not Kimberly. */
const MOST_STATUSES = 4;
const FIGURE = /^\P{L}*\d\P{L}*$/u;

const separatorOf = ([header]: readonly string[]): string => SEPARATORS.find((each) => header?.includes(each)) ?? ",";

/** A row before and after a change, in a table whose first line has as many cells. */
interface RowChange {
  separator: string;
  cells: string[];
  written: string[];
}

function rowChangeOf(change: LineChange, { path, lines }: Order): RowChange | undefined {
  const separator = separatorOf(lines);
  const [cells = [], written = []] = [lines[change.at], change.added[0]].map((line = "") => line.split(separator));
  const isRow = isTable(path) && kindOf(change) === "replace" && cells.length === written.length;
  return isRow ? { separator, cells, written } : undefined;
}

/** Beside the cell that was asked for, a row may have one that was copied from a neighbour. That one is put back. */
export function withoutStrayCells(change: LineChange, order: Order): LineChange {
  const row = rowChangeOf(change, order);
  if (!row) return change;
  const { separator, cells, written } = row;
  const isAsked = written.map((cell, at) => cell !== cells[at] && saysAny(order.subject, wordsOf(cell)));
  const isHeaded = (order.whole[0] ?? "").split(separator).map((heading) => speaksOf(order.subject, heading.trim()));
  // A word from another row may be a status that the request gives in other words, unless it names the column to change.
  const namesColumn = isAsked.some((asked, at) => asked && isHeaded[at]) && !order.isPart;
  const isCopied = (cell: string, at: number): boolean =>
    cells.join(separator).includes(cell) ||
    ((/\d/.test(cell) || (namesColumn && !isHeaded[at])) &&
      order.whole.some((line) => line.split(separator)[at] === cell));
  const isStray = (cell: string, at: number): boolean => isAsked.includes(true) && !isAsked[at] && isCopied(cell, at);
  return { ...change, added: [written.map((cell, at) => (isStray(cell, at) ? cells[at] : cell)).join(separator)] };
}

/** To change a row, it may add a second one under the same key. */
export function withoutTwinRow(change: LineChange, { path, lines, whole, kind }: Order): LineChange {
  const keyOf = (line = ""): string | undefined => line.split(separatorOf(lines))[0];
  const hasKeys = isTable(path) && new Set(whole.map(keyOf)).size === whole.length;
  const at = lines.findIndex((line) => keyOf(line) === keyOf(change.added[0]));
  const isTwin = hasKeys && kind === "replace" && !change.removes && change.added.length === 1 && at > 0;
  return isTwin && areAlike(lines[at] ?? "", change.added[0] ?? "") ? { ...change, at, removes: true } : change;
}

/** To add a row, it may write over a like one. */
export function withoutOverwrittenRow(change: LineChange, order: Order): LineChange {
  const row = order.kind === "add" && change.at > 0 && rowChangeOf(change, order);
  const differing = row ? [...row.cells.keys()].filter((at) => row.cells[at] !== row.written[at]) : [];
  return differing[0] === 0 && differing.length > 1 ? { ...change, at: change.at + 1, removes: false } : change;
}

/** A status is spelt as in the other rows, so that a filter finds it: "Paid" for "paid", 입금완료 for 입금. */
export function inColumnsWords(change: LineChange, order: Order): LineChange {
  const row = change.at > 0 && rowChangeOf(change, order);
  if (!row) return change;
  const { separator, cells, written } = row;
  const rows = order.whole.slice(1).map((line) => line.split(separator));
  const spelt = written.map((cell, at) => {
    const column = rows.map((each) => each[at] ?? "");
    if (column.includes(cell) || !/^\p{L}{2,}$/u.test(cell) || quotedIn(order.text).includes(cell)) return cell;
    const statuses = new Set(column);
    const [same, ...others] = [...statuses].filter(
      (status) =>
        status !== cells[at] && /^\p{L}+$/u.test(status) && status.toLowerCase().startsWith(cell.toLowerCase()),
    );
    return same && others.length === 0 && statuses.size <= Math.min(MOST_STATUSES, column.length / 2) ? same : cell;
  });
  return { ...change, added: [spelt.join(separator)] };
}

const subjectOf = (labels: readonly string[], request: string, value: string): string =>
  `Cells:\n${labels.join("\n")}\n\nRequest: ${clipped(request)}\n\nNew value: ${value}`;

const whichCell = (labels: readonly string[], request: string, value: string): Form<string> => ({
  id: "cell",
  instructions:
    'A user wants one cell of a row changed. Say which cell the new value replaces.\nReply with JSON: {"answer": the cell}',
  examples: [
    [
      subjectOf(["Tag: Montag", "Früh: Kim", "Spät: Dana"], "Lee übernimmt am Montag die Spätschicht.", "Lee"),
      "Spät: Dana",
    ],
  ],
  subject: subjectOf(labels, request, value),
  schema: oneOf(labels),
  read: (answer) => labels.find((label) => label === answer),
});

/** The model chooses the cell again where a figure went among words, or the request gives another heading. */
export async function inRightCell(change: LineChange, order: Order, { fill }: Interview): Promise<LineChange> {
  const row = change.at > 0 && rowChangeOf(change, order);
  if (!row) return change;
  const { separator, cells, written } = row;
  const [headings = [], ...rows] = order.lines.map((line) => line.split(separator));
  const [column, ...others] = [...cells.keys()].filter((at) => cells[at] !== written[at]);
  const value = written[column ?? 0] ?? "";
  if (column === undefined || others.length > 0 || headings.length !== cells.length || !value.trim()) return change;

  function suits(at: number): boolean {
    const filled = rows.flatMap((each) => each[at]?.trim() || []);
    return filled.length === 0 || filled.some((cell) => FIGURE.test(cell) === FIGURE.test(value));
  }
  const isSaid = (text = ""): boolean => text.trim() !== "" && speaksOf(order.subject, text.trim());
  const isHeaded = (at: number): boolean => isSaid(headings[at]);
  // "Not 5 but 7" points at a cell, and so does a heading.
  if (isHeaded(column) || (suits(column) && isSaid(cells[column]))) return change;
  // A word may stand for a missing figure.
  const isOdd = FIGURE.test(value) && !suits(column);
  const choices = [...cells.keys()].filter((at) => at === column || (suits(at) && (isOdd || isHeaded(at))));
  if (choices.length === 1) return change;
  const labels = choices.map((at) => `${headings[at]}: ${cells[at]}`.replace(/["\\]/g, ""));
  const answer = await fill(whichCell(labels, order.text, value));
  const chosen = choices[labels.indexOf(answer ?? "")];
  return chosen === undefined ? change : { ...change, added: [cells.with(chosen, value).join(separator)] };
}
