import { refusal } from "../../edit/editor.js";
import { quoted, type Replacement } from "../../edit/find.js";
import { markChanged } from "../../edit/story.js";
import { differences } from "../../edit/word-diff.js";
import { ancestor, childOf, detach, type Element } from "../../ooxml/dom.js";
import { formatOf, isolateAll, type Piece, piecesIn, piecesOf, runsLike } from "../../ooxml/runs.js";
import { checkChoice, checkUnlocked, plainFormat, syncControl } from "./controls.js";
import { type Field, fieldsIn, textIn, unlink } from "./fields.js";
import { dropEmptyWrappers, followTexts, hyperlinksIn } from "./hyperlinks.js";
import { isMarkedDeleted } from "./tracking.js";
import type { WordFile } from "./word-file.js";
import { freshCopy, inside, is, make, parentOf, runsOf } from "./wordml.js";

/** Word works these out from the layout, so their text is nobody's to replace. */
const LAID_OUT = ["PAGE", "NUMPAGES", "PAGEREF", "SECTION", "SECTIONPAGES"];

/** A paragraph's text, with the field, link or content control that each piece is in. */
interface Line {
  text: string;
  pieces: Piece[];
  fields: Field[];
  holderOf(piece: Piece): Field | Element | undefined;
}

function lineOf(paragraph: Element): Line {
  const fields = fieldsIn(paragraph);
  const pieces = piecesOf(paragraph);
  const wrapperOf = (element: Element): Element | undefined => {
    const parent = parentOf(element);
    return parent === paragraph ? undefined : is(parent, "hyperlink", "sdt") ? parent : wrapperOf(parent);
  };
  const holders = new Map(
    pieces.map((piece) => [piece, fields.find(({ runs }) => runs.includes(piece.run)) ?? wrapperOf(piece.run)]),
  );
  return { text: pieces.map(({ text }) => text).join(""), pieces, fields, holderOf: (piece) => holders.get(piece) };
}

const isAlike = (line: Line, pieces: Piece[]): boolean =>
  new Set(pieces.map(({ run }) => formatOf(run))).size <= 1 && new Set(pieces.map(line.holderOf)).size <= 1;

/** The words that differ, so that all others keep their formats, fields and links. */
function narrowed(line: Line, { start, end, text }: Replacement): Replacement[] {
  const pieceAt = (at: number): Piece[] => piecesIn(line.pieces, start + at, start + at + 1);
  const joins = (left: number, right: number): boolean => isAlike(line, [...pieceAt(left), ...pieceAt(right)]);
  return differences(line.text.slice(start, end), text, joins).map((found) => ({
    ...found,
    start: start + found.start,
    end: start + found.end,
  }));
}

/** Replaces stretches of a paragraph's text, and returns how many it could. */
export async function replaceText(word: WordFile, paragraph: Element, found: Replacement[]): Promise<number> {
  const line = lineOf(paragraph);
  const isLaidOut = (piece: Piece): boolean =>
    line.fields.some(({ type, runs }) => LAID_OUT.includes(type) && runs.includes(piece.run));
  const wanted = found.filter(({ start, end }) => start === end || !piecesIn(line.pieces, start, end).every(isLaidOut));
  const steps = wanted.flatMap((one) =>
    isAlike(line, piecesIn(line.pieces, one.start, one.end)) ? one : narrowed(line, one),
  );
  await rewrite(word, paragraph, line, steps);
  return wanted.length;
}

/** Gives a paragraph new text, and changes only the words that differ. */
export async function setText(word: WordFile, paragraph: Element, text: string): Promise<void> {
  const line = lineOf(paragraph);
  if (
    line.text === "" &&
    text &&
    [paragraph, ancestor(paragraph, "tc"), ancestor(paragraph, "tr")].some(isMarkedDeleted)
  ) {
    throw refusal("at", "it is marked as deleted. Reject that change first, or insert new text beside it.");
  }
  markChanged(paragraph);
  await rewrite(
    word,
    paragraph,
    line,
    narrowed(line, { start: 0, end: line.text.length, text: text.replace(/\r\n?/g, "\n") }),
  );
}

async function rewrite(word: WordFile, paragraph: Element, first: Line, steps: Replacement[]): Promise<void> {
  if (steps.length === 0) return;
  const links = await hyperlinksIn(word, paragraph);
  const results = new Map(first.fields.map(({ begin, result }) => [begin, textIn(paragraph, result)]));
  const controls = new Set<Element>();
  let line = first;
  for (const step of steps.toReversed()) {
    if (step.start < step.end) overwrite(word, line, step, controls);
    else {
      // This may split a piece that an earlier step needs.
      add(word, paragraph, lineOf(paragraph), step, controls);
      line = lineOf(paragraph);
    }
  }
  for (const [begin, old] of results) {
    const field = fieldsIn(paragraph).find((one) => one.begin === begin);
    if (field) followResult(word, field, old, textIn(paragraph, field.result));
  }
  await followTexts(word, paragraph, links);
  for (const control of controls) {
    checkChoice(control, "replace");
    await syncControl(word, control);
  }
  dropEmptyWrappers(paragraph);
  word.tracker.renumber(paragraph);
}

function enter(run: Element, controls: Set<Element>): void {
  const control = ancestor(run, "sdt");
  if (control) controls.add(checkUnlocked(control));
}

function overwrite(word: WordFile, line: Line, { start, end, text }: Replacement, controls: Set<Element>): void {
  const pieces = piecesIn(line.pieces, start, end);
  const isMixed = new Set(pieces.map(line.holderOf)).size > 1;
  // Text that replaces more than a field or a link stands outside it.
  const eligible = pieces.filter((piece) => !isMixed || !line.holderOf(piece));
  const lead = leadOf(line, eligible.length > 0 ? eligible : pieces, start, end);
  const old = isolateAll(line.pieces, start, end);
  for (const run of old) enter(run, controls);
  const model = old[pieces.indexOf(lead)] as Element;
  const fresh = runsLike(plainFormat(word, model), text);
  const upTo = isMixed ? old.indexOf(model) + 1 : old.length;
  word.tracker.deleteRuns(old.slice(0, upTo), (place) => word.tracker.insertRuns(place, "after", fresh));
  word.tracker.deleteRuns(old.slice(upTo));
}

/** New text takes the format of the first character, unless that only leads in to longer text, as a bold term does. */
function leadOf({ text }: Line, pieces: Piece[], start: number, end: number): Piece {
  const [first] = pieces as [Piece];
  const other = pieces.find(({ run }) => formatOf(run) !== formatOf(first.run));
  if (!other || !/\s/.test(text.slice(other.start - 1, other.start + 1))) return first;
  const lengthIn = (piece: Piece): number =>
    Math.min(end, piece.start + piece.text.length) - Math.max(start, piece.start);
  const weight = ({ run }: Piece): number =>
    pieces.reduce((sum, piece) => sum + (formatOf(piece.run) === formatOf(run) ? lengthIn(piece) : 0), 0);
  return weight(other) > weight(first) ? other : first;
}

/** Adds text between two characters. */
function add(
  word: WordFile,
  paragraph: Element,
  line: Line,
  { start, text }: Replacement,
  controls: Set<Element>,
): void {
  const [[left], [right]] = [piecesIn(line.pieces, start - 1, start), piecesIn(line.pieces, start, start + 1)];
  if (!left && !right) {
    fillEmpty(word, paragraph, text, controls);
    return;
  }
  const isWithin = left && right && line.holderOf(left) === line.holderOf(right);
  // Words that follow a space belong with what comes after them.
  const near = (/\s/.test(line.text.charAt(start - 1)) ? [right, left] : [left, right]).filter(
    (piece) => piece !== undefined,
  );
  const piece = near.find((one) => isWithin || !line.holderOf(one)) ?? (near[0] as Piece);
  const side = piece === left ? "after" : "before";
  const [from, to] = side === "after" ? [piece.start, start] : [start, piece.start + piece.text.length];
  const holder = isWithin ? undefined : line.holderOf(piece);
  const edge =
    holder && "runs" in holder
      ? is(holder.begin, "fldSimple")
        ? holder.begin
        : holder.runs.at(side === "after" ? -1 : 0)
      : holder;
  const anchor = edge ?? (isolateAll([piece], from, to)[0] as Element);
  const model = edge ? (line.pieces.findLast((one) => !line.holderOf(one))?.run ?? make(paragraph, "r")) : anchor;
  enter(anchor, controls);
  word.tracker.insertRuns(anchor, side, runsLike(plainFormat(word, model), text));
}

/** Typing in an empty paragraph takes the format of its mark. */
function fillEmpty(word: WordFile, paragraph: Element, text: string, controls: Set<Element>): void {
  const properties =
    childOf(
      runsOf(paragraph).find((run) => !childOf(run, "commentReference")),
      "rPr",
    ) ?? inside(paragraph, "pPr", "rPr");
  const seat = make(paragraph, "r", {}, ...(properties ? [freshCopy(properties)] : []));
  paragraph.appendChild(seat);
  enter(seat, controls);
  word.tracker.insertRuns(seat, "after", runsLike(seat, text));
  detach(seat);
}

function followResult(word: WordFile, field: Field, old: string, text: string): void {
  if (text === old || field.type === "FORMTEXT") return;
  if (text === "" || (field.type === "MERGEFIELD" && !/«.*»/.test(text))) unlink(word, field, text);
  else if (field.type === "MERGEFIELD")
    throw refusal("find", `it changes a part of the merge field ${quoted(old)}. Set the field, or replace it whole.`);
  else if (field.type !== "HYPERLINK") word.retyped.add(field.begin);
}
