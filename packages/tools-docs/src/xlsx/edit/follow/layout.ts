import { childOf, childrenOf, type Element, findAll } from "../../../ooxml/dom.js";
import { linksFrom } from "../../../ooxml/links.js";
import { addressOf, type Bounds, isOneCell, parseBounds } from "../../formula/bounds.js";
import type { Workbook } from "../stored/workbook.js";
import { lengthOf, linesAt, ROWS, type Span, spanOf } from "./axis.js";
import { moveRegion, removeEntry } from "./regions.js";
import type { Shift } from "./shift.js";

/** Moves what lies on cells: merges, links, page breaks, frozen panes, comments, charts and pictures. */
export async function followLayout({ trees, file }: Workbook, shift: Shift): Promise<void> {
  const { sheet, axis } = shift;
  const merged = (bounds: Bounds): Bounds | undefined => {
    const after = shift.region(bounds);
    return after && after !== bounds && isOneCell(after) ? undefined : after;
  };
  for (const merge of findAll(sheet.root, "mergeCell")) moveRegion(merge, merged);
  for (const link of findAll(sheet.root, "hyperlink")) moveRegion(link, shift.region);
  for (const pageBreak of childrenOf(childOf(sheet.root, `${axis === ROWS ? "row" : "col"}Breaks`))) {
    const line = shift.line(Number(pageBreak.getAttribute("id")));
    if (line) pageBreak.setAttribute("id", String(line));
    else removeEntry(pageBreak);
  }
  for (const pane of findAll(sheet.root, "pane")) followPane(pane, shift);

  for (const [type, name] of Object.entries({ comments: "comment", threadedComment: "threadedComment" })) {
    for (const { root } of await trees.linked(sheet.part, type)) {
      for (const comment of findAll(root, name)) moveRegion(comment, shift.region);
    }
  }
  for (const { root } of [sheet, ...(await trees.linked(sheet.part, "drawing"))]) {
    for (const from of findAll(root, "from")) followAnchor(from.parentNode as Element, shift);
  }
  for (const { target } of await linksFrom(file, sheet.part, "vmlDrawing")) {
    const before = file.has(target) ? (await file.bytes(target)).toString("latin1") : "";
    const after = before.replace(/<(\w+):shape\s.*?<\/\1:shape>/gs, (shape) => followNoteBox(shape, shift));
    if (after !== before) file.write(target, Buffer.from(after, "latin1"));
  }
}

function followPane(pane: Element, shift: Shift): void {
  const name = shift.axis === ROWS ? "ySplit" : "xSplit";
  const frozen = Number(pane.getAttribute(name));
  if (!frozen || !pane.getAttribute("state")?.startsWith("frozen")) return;
  const count = (shift.region(linesAt(shift.axis, [0, frozen - 1]))?.[shift.axis.end] ?? frozen - 1) + 1;
  if (count === frozen) return;
  const { top = 0, left = 0 } = parseBounds(pane.getAttribute("topLeftCell")) ?? {};
  pane.setAttribute(name, String(count));
  pane.setAttribute("topLeftCell", shift.axis === ROWS ? addressOf(count, left) : addressOf(top, count));
}

/** Where something that starts in a line now starts. If the line is gone, that is where it was. */
function landing(line: number, shift: Shift): number {
  let kept = line;
  while (shift.line(kept) === undefined) kept++;
  return shift.line(kept) as number;
}

/** A chart or picture moves with its first cell. It grows with new lines if it is set to, and is never squashed. */
function followAnchor(anchor: Element, shift: Shift): void {
  const name = shift.axis === ROWS ? "row" : "col";
  const [from, to] = ["from", "to"].map((corner) => childOf(childOf(anchor, corner), name));
  const mode = anchor.getAttribute("editAs") ?? "twoCell";
  if (!from || mode === "absolute") return;
  const span: Span = [Number(from.textContent), Number((to ?? from).textContent)];
  const covered = shift.region(linesAt(shift.axis, span));
  // A small picture in a row belongs to that row.
  if (!covered && to && childOf(anchor, "pic")) {
    removeEntry(anchor);
    return;
  }
  const grown = covered && mode === "twoCell" ? lengthOf(spanOf(covered, shift.axis)) : 0;
  const first = lengthOf(span) > 2 && covered ? covered[shift.axis.start] : landing(span[0], shift);
  from.textContent = String(first);
  if (to) to.textContent = String(first + Math.max(grown, lengthOf(span)) - 1);
}

/** The box of a comment or a control. It is VML, which Excel does not always write as well-formed XML. */
function followNoteBox(shape: string, shift: Shift): string {
  const own = new RegExp(`(?<=:${shift.axis === ROWS ? "Row" : "Column"}>)\\s*\\d+`);
  const [line, corners] = [own.exec(shape)?.[0], /(?<=:Anchor>)[\s\d,]+(?=<)/.exec(shape)?.[0]];
  // Each corner is a column, an offset, a row and an offset.
  const numbers = corners?.split(",").map(Number) ?? [];
  const first = shift.axis === ROWS ? 2 : 0;
  const old = Number(line ?? numbers[first] ?? 0);
  if (line !== undefined && shift.line(old) === undefined) return "";
  const by = landing(old, shift) - old;
  const moved = numbers.map((number, at) => (at % 4 === first ? Math.max(number + by, 0) : number));
  if (by === 0) return shape;
  return shape.replace(own, String(old + by)).replace(/(?<=:Anchor>)[\s\d,]+(?=<)/, moved.join(", "));
}
