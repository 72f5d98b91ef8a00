// A weak model finds the number that must change, and which way. It then miscopies the new one, or works it out wrongly.
import { z } from "zod";
import type { Form, Interview } from "../../request/interview.js";
import { clipped } from "../../request/questions.js";
import { followsFrom, numbersIn } from "../../request/words.js";
import { object, oneOf } from "../schema.js";
import { kindOf, type LineChange } from "./line-changes.js";
import type { Order } from "./order.js";
import { commonEnds, piecesOf } from "./swap.js";

const UNITS = ["%", "days", "weeks", "other"] as const;
const HOWS = ["plus", "minus", "times"] as const;
/** Every month has these days. */
const SAFE_DAYS = 28;
/** Thousands in groups, and then decimals behind another mark. */
const NUMERAL = /^(?<whole>[1-9]\d{0,2}(?<group>[.,])\d{3}(?:\k<group>\d{3})*|\d+)(?:(?<point>[.,])(?<decimals>\d+))?$/;

const differenceSchema = z.object({ how: z.enum(HOWS), amount: z.number(), unit: z.enum(UNITS) });
type Difference = z.infer<typeof differenceSchema>;

const howMuch = (request: string): Form<Difference> => ({
  id: "difference",
  instructions: `A user wants a number or a date changed. Say by how much.
Reply with JSON: {"answer": {"how": "plus" or "minus" or "times", "amount": a number, "unit": its unit}}`,
  examples: [
    ["Guests pay 5% more from now on.", { how: "plus", amount: 5, unit: "%" }],
    ["The party is two weeks earlier.", { how: "minus", amount: 2, unit: "weeks" }],
    ["Halve the cache size.", { how: "times", amount: 0.5, unit: "other" }],
  ],
  subject: clipped(request),
  schema: object({ how: oneOf(HOWS), amount: { type: "number" }, unit: oneOf(UNITS) }),
  read: (value) => differenceSchema.safeParse(value).data,
});

function numberOf(numeral = ""): number {
  const { whole, decimals = "0" } = NUMERAL.exec(numeral)?.groups ?? {};
  return Number(`${whole?.replace(/\D/g, "")}.${decimals}`);
}

/** The number, with the marks, the decimals and the leading zeros of the numeral that it replaces. */
function writtenLike(numeral: string, number: number): string {
  const { whole = "", group = "", point = group === "." ? "," : ".", decimals } = NUMERAL.exec(numeral)?.groups ?? {};
  return number
    .toLocaleString("en", {
      minimumIntegerDigits: whole.startsWith("0") ? whole.length : 1,
      minimumFractionDigits: decimals?.length,
      maximumFractionDigits: Math.max(2, decimals?.length ?? 0),
    })
    .replace(/[,.]/g, (mark) => (mark === "," ? group : point));
}

/** The one number that a change replaces with another. */
export interface NumberChange {
  old: string;
  written: number;
  /** The line with this in the number's place. */
  lineWith(numeral: string): string;
}

export function numberChangeOf(change: LineChange, lines: readonly string[]): NumberChange | undefined {
  const [old = [], fresh = []] = [lines[change.at], change.added[0]].map((line = "") => piecesOf(line));
  const { head, tail } = commonEnds(old, fresh);
  const [numeral = "", written] = [old[head], numberOf(fresh[head])];
  const isOne = kindOf(change) === "replace" && old.length === fresh.length && head + tail + 1 === old.length;
  if (!isOne || Number.isNaN(numberOf(numeral) + written)) return undefined;
  return { old: numeral, written, lineWith: (other) => old.with(head, other).join("") };
}

export const isSaid = (number: number, { subject }: Order): boolean =>
  numbersIn(subject).some((said) => followsFrom(number, said));

/** Is the change of one number, into one that the request does not give? */
export function isWorkedOut(change: LineChange, order: Order): boolean {
  const number = numberChangeOf(change, order.lines);
  return number !== undefined && !isSaid(number.written, order);
}

function resultOf(old: number, written: number, { how, amount, unit }: Difference): number {
  // "Push it back" is taken for a subtraction, by a model that writes a later date.
  const sign = unit === "%" ? (how === "minus" ? -1 : 1) : Math.sign(written - old);
  const size = Math.abs(amount);
  if (how === "times") return unit === "%" && size > 2 ? (old * size) / 100 : old * size;
  if (unit === "%") return old * (1 + (sign * size) / 100);
  return old + sign * size * (unit === "weeks" ? 7 : 1);
}

/** Where the request gives a difference, the number that follows from it. Undefined where none can be worked out. */
export async function calculated(
  change: LineChange,
  order: Order,
  { fill }: Interview,
): Promise<LineChange | undefined> {
  const number = numberChangeOf(change, order.lines);
  const difference = number && (await fill(howMuch(order.english)));
  if (!number || !difference) return undefined;
  const [old, { written }, amount] = [numberOf(number.old), number, Math.abs(difference.amount)];
  // The request may spell its number out, or give it in another unit than the file's.
  if (followsFrom(written, amount) || followsFrom(Math.abs(written - old), amount)) {
    if (difference.unit !== "%" && difference.unit !== "weeks" && difference.how !== "times") return change;
    if (written === amount && difference.unit === "weeks") return change;
  }
  const result = resultOf(old, written, difference);
  const isDate = difference.unit === "days" || difference.unit === "weeks";
  if (result < 0 || (isDate && (result < 1 || result > SAFE_DAYS))) return undefined;
  return { ...change, added: [number.lineWith(writtenLike(number.old, result))] };
}
