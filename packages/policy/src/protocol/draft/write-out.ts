// Has some lines written out with a change, and finds what differs.
import { type Message, textMessage } from "@keelson/core";
import type { Interview } from "../../request/interview.js";
import { clipped } from "../../request/questions.js";
import { isTable } from "../formats.js";
import { block } from "../view.js";
import { askedChanges } from "./asked.js";
import { removesBlock } from "./blocks.js";
import { copyIn } from "./copy.js";
import { changesOf, type LineChange, withOwnCommas } from "./line-changes.js";
import { withOldNumbers } from "./numbering.js";
import type { Order } from "./order.js";
import { placeOf } from "./surroundings.js";
import { withDecimalMark, withoutUnit } from "./swap.js";

const INSTRUCTIONS =
  "You edit files. Make the change that the user wants in this file, and keep all else exactly as it is. " +
  "Reply with the whole file in one code block.";

const EXAMPLES = [
  {
    path: "shop.ini",
    before: "[web]\nyear = 2019\n\n[mail]\nyear = 2019",
    request: "The mail footer still says 2019. We're in 2024.",
    after: "[web]\nyear = 2019\n\n[mail]\nyear = 2024",
  },
  {
    path: "gaeste.xlsx",
    before: "Name | Tag\nDana | Montag\nDana | Freitag\nLee | Freitag",
    request: "Dana hat für Freitag abgesagt, steht aber noch drin.",
    after: "Name | Tag\nDana | Montag\nLee | Freitag",
  },
  {
    path: "club.md",
    before: "Fee: 20\nGuests pay 5.\nThe sauna opens at 9.\nNo dogs.",
    request: "Guests now pay 8. And drop the bit about the sauna.",
    after: "Fee: 20\nGuests pay 8.\nNo dogs.",
  },
].flatMap(({ path, before, request, after }) => [
  textMessage("user", `${block(path, before)}\n\n${request}`),
  textMessage("assistant", `\`\`\`\n${after}\n\`\`\``),
]);

/** `context` goes before the lines. */
const writeOutMessages = (
  path: string,
  lines: readonly string[],
  request: string,
  context: readonly Message[],
): Message[] => [
  textMessage("system", INSTRUCTIONS),
  ...EXAMPLES,
  ...context,
  textMessage("user", `${block(path, lines.join("\n"))}\n\n${clipped(request)}`),
];

/** In these, a unit after a number is a syntax error. */
const UNITLESS = /\.(py|[cm]?[jt]s)$/i;

/** The model, as a draft needs it. */
export interface Writer extends Interview {
  /** What goes before the file in a request. */
  context: readonly Message[];
  /** Its reply. Undefined where that was cut off. */
  write(messages: readonly Message[]): Promise<string | undefined>;
}

/** What a copy has changed. */
export interface Copy {
  /** As far as they were asked for. */
  changes: LineChange[];
  /** Those that the request's words do not bear out. */
  others?: LineChange[];
  isUnchanged: boolean;
}

/** Has the lines with these indexes written out. */
export async function writeOut(
  order: Order,
  wanted: readonly number[],
  writer: Writer,
  isOneLine = false,
): Promise<Copy> {
  // A fence among them would end the code block.
  const indexes = wanted.filter((at) => !order.lines[at]?.includes("```"));
  const shown = indexes.map((at) => order.lines[at] ?? "");
  const written = await writer.write(writeOutMessages(order.path, shown, order.text, writer.context));
  // After a lone line, it goes on with lines of its own.
  const copy = written !== undefined && copyIn(written, shown)?.slice(0, isOneLine ? shown.length : undefined);
  const shiftsSteps = copy && copy.length !== shown.length;
  const differences = copy && (await changesOf(shown, shiftsSteps ? withOldNumbers(copy, shown) : copy));
  if (!differences) return { changes: [], isUnchanged: false };
  const all = withOwnCommas(differences, shown);
  const inSameForm = (old: string, line: string): string =>
    UNITLESS.test(order.path) ? withoutUnit(old, line) : withDecimalMark(old, line);
  const inSight = { ...order, lines: shown };
  const asked = removesBlock(all, inSight) ? all : askedChanges(all, inSight);
  const inFile = (change: LineChange): LineChange => ({
    ...change,
    added: change.added.map((line) => (change.removes ? inSameForm(shown[change.at] ?? "", line) : line)),
    at: change.removes || change.at === 0 ? (indexes[change.at] ?? 0) : (indexes[change.at - 1] ?? 0) + 1,
  });
  const others = all.filter((change) => !asked.includes(change));
  return { changes: asked.map(inFile), others: others.map(inFile), isUnchanged: all.length === 0 };
}

/** With no like lines in sight, the model has less to go wrong by. */
export async function rewriteLine(order: Order, at: number, writer: Writer): Promise<LineChange[]> {
  const indexes = isTable(order.path) ? [...new Set([0, at])] : placeOf(order.lines, at);
  const { changes } = await writeOut(order, indexes, writer, true);
  return changes.filter((change) => change.removes && change.at === at);
}
