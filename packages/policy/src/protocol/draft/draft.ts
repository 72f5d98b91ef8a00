// A weak model that must point at a place in a file often points beside it. It does better when it writes out the whole
// file with the change. So a short file, or an excerpt of a long one, is written out, and what differs becomes an edit.
import type { ToolCallPart } from "@keelson/core";
import { isDocument } from "@keelson/node";
import { inBoth, inEnglish } from "../../request/english.js";
import { inFigures } from "../../request/myriads.js";
import { quotedIn, withoutNames } from "../../request/named-paths.js";
import { withoutKept } from "../../request/parts.js";
import { numbersIn } from "../../request/words.js";
import { isProse, isTable, isWorkbook } from "../formats.js";
import { rowEdits, sheetIn } from "../sheets.js";
import type { Task } from "../task.js";
import { leavesOrphans, removesBlock } from "./blocks.js";
import { carriedOver } from "./carry.js";
import { inColumnsWords, inRightCell } from "./cells.js";
import { chooseLine } from "./choose-line.js";
import { linesOf } from "./copy.js";
import { excerptOf } from "./excerpt.js";
import { kindOf, type LineChange, newPieces } from "./line-changes.js";
import { proseEdits, textEdits } from "./line-edits.js";
import { listingOf } from "./listing.js";
import { calculated, isSaid, numberChangeOf } from "./numbers.js";
import { entriesOf, isSpokenOf, newWords, type Order, removableLines, saysAny, setsSwitch } from "./order.js";
import { likelierLine, placed } from "./places.js";
import { removedOrUpdated } from "./removal.js";
import { inRightSentence } from "./sentences.js";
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

async function changesFor(order: Order, writer: Writer): Promise<Copy> {
  const { path, lines, subject, kind } = order;
  const options = { isTable: isTable(path), adds: kind === "add" || kind === "mixed" };
  const isLong = lines.join("\n").length > MOST_CHARS;
  const excerpt =
    isLong || (options.isTable && lines.length > MOST_ROWS) ? excerptOf(lines, subject, options) : undefined;
  const indexes = excerpt ?? (isLong ? undefined : [...lines.keys()]);
  if (!indexes) return { changes: [], isUnchanged: false };
  const copy = await writeOut(order, indexes, writer);
  const { changes: written, isUnchanged } = copy;
  if (removesBlock(written, order)) return { changes: written, isUnchanged };
  const found =
    written.length > 0
      ? await inRightLine(written, order, writer)
      : await changeOfOneLine(order, indexes, copy, writer);
  const meant = await removedOrUpdated(await placed(found, order, writer), order, writer);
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

/** Two parts may each change a word of one line. */
function merge(change: LineChange, changes: LineChange[], lines: readonly string[]): void {
  const earlier = changes.find(({ at, removes }) => at === change.at && removes === change.removes);
  if (!earlier) changes.push(change);
  else if (!change.removes) earlier.added = [...new Set([...earlier.added, ...change.added])];
  else if (change.added[0] !== undefined) {
    const swap = swapIn(lines[change.at] ?? "", change.added[0]);
    earlier.added = earlier.added.map((line) => (line === change.added[0] ? line : swapped(line, swap)));
  }
}

type Request = Pick<Task, "turn" | "kind" | "parts" | "named">;

/** The changes for all of the request's parts. `known` is the file as it was shown. */
async function changesOfFile(
  path: string,
  known: string,
  lines: readonly string[],
  { turn, kind, parts, named }: Request,
  writer: Writer,
): Promise<Copy> {
  function orderOf({ text: said, english, kind }: Pick<Order, "text" | "english" | "kind">): Order {
    const text = inFigures(said, known);
    const subject = withoutKept(turn, withoutNames(said === english ? text : inBoth(text, english), [path, ...named]));
    return {
      path,
      lines,
      whole: lines,
      text,
      english,
      subject,
      kind,
      isPart: parts.length > 1,
      hasOthers: named.length > 1,
    };
  }
  async function copyFor(order: Order): Promise<Copy> {
    const carried = carriedOver(turn, order);
    return carried.length > 0 ? { changes: carried, isUnchanged: false } : changesFor(order, writer);
  }

  const whole = orderOf({ text: turn.text, english: inEnglish(turn), kind });
  if (parts.length < 2) return copyFor(whole);
  const changes: LineChange[] = [];
  const open: Order[] = [];
  let isUnchanged = true;
  for (const order of parts.map(orderOf)) {
    const copy = await copyFor(order);
    isUnchanged &&= copy.isUnchanged;
    // What was taken for a part may be only a remark.
    if (!copy.changes.some((change) => isSpokenOf(change, order) || setsSwitch(change, order))) open.push(order);
    else for (const change of copy.changes) merge(change, changes, lines);
  }
  // By itself, "and its level to debug" does not say whose.
  const late = open.length > 0 && changes.length > 0 ? (await copyFor(whole)).changes : [];
  for (const change of late.filter(({ at }) => !changes.some((made) => made.at === at))) {
    if (open.some(({ subject }) => saysAny(subject, newWords(lines, change)))) changes.push(change);
  }
  return { changes, isUnchanged };
}

/** The change of one file. */
export interface Draft {
  call: Pick<ToolCallPart, "name" | "input">;
  /** What the user is shown of it. */
  listing: string;
  /** Some line goes, and none takes its place. */
  removes: boolean;
}

/** `unchanged` where the model sees nothing to change. Undefined where the change is beyond a draft. */
export async function draftEdit(
  path: string,
  known: string,
  task: Request,
  writer: Writer,
): Promise<Draft | "unchanged" | undefined> {
  const sheet = isWorkbook(path) ? sheetIn(known) : undefined;
  if (isDocument(path) && !sheet && !isProse(path)) return undefined;
  const lines = sheet ? [[...sheet.columns.keys()].join(" | "), ...sheet.rows.keys()] : linesOf(known);

  const { changes, isUnchanged } = await changesOfFile(path, known, lines, task, writer);
  // From the end, so that no edit moves the place of the next.
  changes.sort((one, other) => other.at - one.at || Number(other.removes) - Number(one.removes));
  const edits = isDocument(path)
    ? changes.flatMap((change) => (sheet ? rowEdits(sheet, change) : proseEdits(lines, change)))
    : textEdits(lines, changes);
  if (edits.length === 0) return isUnchanged ? "unchanged" : undefined;
  if (edits.includes(undefined)) return undefined;
  return {
    call: isDocument(path)
      ? { name: "document_edit", input: { path, edits } }
      : { name: "file_edit", input: { path, ...(edits.length > 1 ? { edits } : edits[0]) } },
    listing: listingOf(path, lines, changes.toReversed()),
    removes: changes.some((change) => kindOf(change) === "remove"),
  };
}
