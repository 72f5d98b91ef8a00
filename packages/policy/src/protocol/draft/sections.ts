// A weak model adds a line at the end of the file, whichever section the request gives.
import { speaksOf } from "../../request/words.js";
import { isProse } from "../formats.js";
import type { LineChange } from "./line-changes.js";
import { withoutNumber } from "./numbering.js";
import type { Order } from "./order.js";
import { type Writer, writeOut } from "./write-out.js";

interface Heading {
  at: number;
  level: number;
  name: string;
}

function headingsIn(path: string, lines: readonly string[]): Heading[] {
  const form = isProse(path) || /\.md$/i.test(path) ? /^(#{1,6}) (.+)/ : /^(\[)([^[\]]+)\]\s*$/;
  return lines.flatMap((line, at) => {
    const [, marks, name] = form.exec(line) ?? [];
    return marks && name ? { at, level: marks.length, name: name.trim() } : [];
  });
}

/** Lines that were added away from the one section of which the request speaks are added again, with only that in sight. */
export async function inRightSection(changes: LineChange[], order: Order, writer: Writer): Promise<LineChange[]> {
  const { path, lines, subject } = order;
  const [change, ...others] = changes;
  if (!change || change.removes || others.length > 0 || headingsIn(path, change.added).length > 0) return changes;
  const headings = headingsIn(path, lines);
  const [heading, ...more] = headings.filter(({ name }) => speaksOf(subject, name));
  if (!heading || more.length > 0) return changes;
  const end = headings.find(({ at, level }) => at > heading.at && level <= heading.level)?.at ?? lines.length;
  // "Before the part on fees" is just above its heading.
  if (change.at >= heading.at - 1 && change.at <= end) return changes;
  const section = [...lines.keys()].slice(heading.at, lines.slice(0, end).findLastIndex((line) => line.trim()) + 1);
  // Two lists may have the same step, after which the new one belongs.
  const before = withoutNumber(lines[change.at - 1] ?? "");
  const twin = section.find((at) => before.trim() && withoutNumber(lines[at] ?? "") === before);
  if (twin !== undefined) return [{ ...change, at: twin + 1 }];
  const added = (await writeOut(order, section, writer)).changes.filter(({ removes }) => !removes);
  return added.length === 1 ? added : changes;
}
