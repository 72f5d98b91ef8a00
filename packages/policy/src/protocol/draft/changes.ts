// The changes for one order: a copy is written out, and each difference is put in its place and given its right value.
import { quotedIn } from "../../request/named-paths.js";
import { numbersIn } from "../../request/words.js";
import { isTable } from "../formats.js";
import { leavesOrphans, removesBlock } from "./blocks.js";
import { inColumnsWords, inRightCell } from "./cells.js";
import { chooseLine } from "./choose-line.js";
import { excerptOf } from "./excerpt.js";
import { withoutUsedImport } from "./imports.js";
import { kindOf, type LineChange, newPieces } from "./line-changes.js";
import { calculated, isSaid, numberChangeOf } from "./numbers.js";
import { entriesOf, isSpokenOf, type Order, removableLines } from "./order.js";
import { likelierLine, placed } from "./places.js";
import { removedOrUpdated } from "./removal.js";
import { inRightSection } from "./sections.js";
import { inRightSentence } from "./sentences.js";
import { respelt } from "./spelling.js";
import { swapIn, swapped } from "./swap.js";
import { type Copy, rewriteLine, type Writer, writeOut } from "./write-out.js";

/** Writing out more would take longer than it is worth on a slow server. */
const MOST_CHARS = 1500;
/** Among more rows, it loses its place. */
const MOST_ROWS = 30;

/** Where writing out has led to nothing, the model picks the line first. */
async function changeOfOneLine(
  order: Order,
  indexes: readonly number[],
  { others = [] }: Copy,
  writer: Writer,
): Promise<LineChange[]> {
  const { lines, subject, kind } = order;
  if (kind !== "remove" && kind !== "replace") return [];
  const quotes = quotedIn(subject);
  const quoted = lines.filter((line) => quotes.some((words) => line.includes(words)));
  const fitting = kind === "remove" ? removableLines(entriesOf(order), subject) : quoted.length > 0 ? quoted : lines;
  const choices = indexes.filter((at) => lines[at]?.trim() && fitting.includes(lines[at] ?? ""));
  const at = await chooseLine(order, choices, writer);
  if (at === undefined) return [];
  // "Mark it as done" and "cut it by a fifth" are taken for removals, by a model that then keeps the line.
  const kept = others.find((change) => change.at === at && kindOf(change) === "replace");
  if (kind === "remove") {
    const isMeant = kept && (!isTable(order.path) || numberChangeOf(kept, lines));
    return [isMeant ? kept : { at, removes: true, added: [] }];
  }
  // Shown one line and told to change it, the model will, whatever the request says.
  return (await rewriteLine(order, at, writer)).filter((change) => isSpokenOf(change, order));
}

/** A lone change that went into the wrong one of several like lines is made again in the right one. */
async function inRightLine(changes: LineChange[], order: Order, writer: Writer): Promise<LineChange[]> {
  const [change, ...others] = changes;
  if (!change || others.length > 0 || kindOf(change) !== "replace") return changes;
  const at = await likelierLine(change, order, writer);
  if (at === undefined) return changes;
  const line = order.lines[at] ?? "";
  const same = swapped(line, swapIn(order.lines[change.at] ?? "", change.added[0] ?? ""));
  return same === line ? rewriteLine(order, at, writer) : [{ at, removes: true, added: [same] }];
}

/** The model may blend a new number with the old one, as 3 and 2.60 into 3.60. Undefined where it has made one up. */
async function withRightNumber(change: LineChange, order: Order, writer: Writer): Promise<LineChange | undefined> {
  const isSound = (version: LineChange): boolean => {
    const written = newPieces(order.lines, version).flatMap(numbersIn);
    return written.length === 0 || written.some((number) => isSaid(number, order));
  };
  if (kindOf(change) !== "replace" || isSound(change)) return change;
  const worked = await calculated(change, order, writer);
  if (worked?.added[0] === change.added[0]) return change;
  const isPlain = numbersIn(order.subject).length > 0 && !/[%％]/.test(order.subject);
  const again = isPlain ? (await rewriteLine(order, change.at, writer)).find(isSound) : undefined;
  return again ?? worked ?? (numberChangeOf(change, order.lines) ? undefined : change);
}

export async function changesFor(order: Order, writer: Writer): Promise<Copy> {
  const { path, lines, subject, kind } = order;
  const options = { isTable: isTable(path), adds: kind === "add" || kind === "mixed" };
  const isLong = lines.join("\n").length > MOST_CHARS;
  const excerpt =
    isLong || (options.isTable && lines.length > MOST_ROWS) ? excerptOf(lines, subject, options) : undefined;
  const indexes = excerpt ?? (isLong ? undefined : [...lines.keys()]);
  if (!indexes) return { changes: [], isUnchanged: false };
  const copy = await writeOut(order, indexes, writer);
  const { isUnchanged } = copy;
  if (removesBlock(copy.changes, order)) return copy;
  const written = copy.changes.length > 0 ? copy.changes : respelt(order);
  const found =
    written.length > 0
      ? await inRightLine(written, order, writer)
      : await changeOfOneLine(order, indexes, copy, writer);
  const inPlace = await inRightSection(await placed(found, order, writer), order, writer);
  const meant = await removedOrUpdated(withoutUsedImport(inPlace, order), order, writer);
  // Given its tools now, it would delete the line after all.
  if (!meant) return { changes: [], isUnchanged: true };
  const changes: LineChange[] = [];
  for (const change of meant) {
    const sound = await withRightNumber(change, order, writer);
    const exact = sound && (await inRightCell(sound, order, writer));
    const settled = exact && (await inRightSentence(inColumnsWords(exact, order), order, writer));
    if (!settled) return { changes: [], isUnchanged: false };
    changes.push(settled);
  }
  // An excerpt may have missed the place, unless it is of rows.
  const sawAll = indexes.length === lines.length || options.isTable;
  // It leaves out a new line that it can still add with a tool.
  const isSure = sawAll && (kind !== "add" || options.isTable);
  return { changes: leavesOrphans(changes, lines) ? [] : changes, isUnchanged: isUnchanged && isSure };
}
