// Numbers and quotations in a reply that the calls do not bear out.
import { textOf } from "@keelson/core";
import { quotedIn } from "../request/named-paths.js";
import { addressesIn, followsFrom, numbersIn } from "../request/words.js";
import type { Call } from "../turn/call.js";
import { rewordingsOf } from "../turn/edits.js";
import { changesFiles } from "../turn/effect.js";
import { listed } from "../turn/nudge.js";
import { allCalls, type Turn } from "../turn/turn.js";

/** A larger change is new work, in which a number of the request may be a count. */
const SMALL_CHANGE_CHARS = 600;
const CALCULATORS = ["sql", "data_pivot"];
/** A smaller number may be a count or a share that the model has worked out by itself. */
const LEAST_FIGURE = 101;
const WEEK_DAYS = 7;
const ROUNDING = 0.02;
const SHOWN_CHARS = 400;

/** The numbers that the lines had which a diff removes, since a request may point at a line. */
function removedLines(diff = ""): number[] {
  let at = Number.NaN;
  return diff.split("\n").flatMap((line) => {
    if (line.startsWith("@@")) at = Number(/\d+/.exec(line)) - 1;
    else if (!line.startsWith("+")) at++;
    return line.startsWith("-") ? at : [];
  });
}

/** "2 days later" and "3 times as many" are not written, but stand between an old number and a new one. */
function differencesIn(call: Call): number[] {
  return rewordingsOf(call).flatMap(({ old, fresh }) => {
    const [before, after] = [numbersIn(old), numbersIn(fresh)];
    const [from, to] = [before.find((each) => !after.includes(each)), after.find((each) => !before.includes(each))];
    return from && to ? [Math.abs(to - from), Math.abs(to - from) / WEEK_DAYS, to / from] : [];
  });
}

/** After a small edit, the values of the request that no call has written or shown. Given a reply, those that it repeats. */
export function unwrittenValues(turn: Turn, reply = turn.text): string[] {
  const calls = allCalls(turn);
  const edits = calls.filter(changesFiles);
  const size = JSON.stringify(edits.map(({ input }) => input)).length;
  if (edits.length === 0 || size > SMALL_CHANGE_CHARS || edits.some(({ created }) => created.length > 0)) return [];

  const shown = calls
    .filter(({ failed, exitCode }) => !failed || exitCode !== undefined)
    .flatMap(({ input, result }) => [JSON.stringify(input), textOf(result).replace(/^(\d+\t|@@.*)/gm, "")])
    .join("\n")
    .toLowerCase();
  const known = [...numbersIn(shown), ...(shown.match(/\d+/g) ?? []).map(Number)];
  const implied = edits.flatMap((call) => [...removedLines(call.diff), ...differencesIn(call)]);
  const isShown = (number: number): boolean =>
    implied.includes(number) || known.some((each) => followsFrom(each, number));

  // What follows the first line is pasted material, and a share in per cent is worked out rather than written.
  const [request = ""] = turn.text.trim().split("\n");
  const numbers: string[] = request.match(/(?<![\w.,])\d(?:[\d.,]*\d)?(?![\d.,]*\s?[%％])/g) ?? [];
  const values = [
    ...numbers.filter((number) => !numbersIn(number).some(isShown)),
    ...[...quotedIn(request), ...addressesIn(request)].filter((quoted) => !shown.includes(quoted.toLowerCase())),
  ].filter((value) => reply.includes(value));
  return values.length > 0 ? [`Nothing that was written holds ${listed(values.map((value) => `"${value}"`))}.`] : [];
}

/** After a query, the reply gives large figures, and not one of them is near any that a tool gave. */
export function misquotedFigures(turn: Turn, reply: string): string[] {
  const query = turn.calls.findLast(({ name, failed }) => CALCULATORS.includes(name) && !failed);
  if (!query) return [];
  const asked = numbersIn(turn.text);
  const given = turn.calls.flatMap(({ result }) => numbersIn(textOf(result)));
  const stated = numbersIn(reply.replace(/(?<=\d)\s(?=\d{3}\b)/g, "")).filter((number) => !asked.includes(number));
  const isGiven = (figure: number): boolean => given.some((number) => Math.abs(number - figure) <= figure * ROUNDING);
  // "12.5" is read both as it is and as 125, so a small number that was given speaks for the reply too.
  const figures = stated.filter((number) => number >= LEAST_FIGURE);
  if (figures.length === 0 || stated.some((number) => (number >= LEAST_FIGURE || number % 1 > 0) && isGiven(number))) {
    return [];
  }
  return [
    `No query gave ${listed(figures.map(String))}. The last one gave: ${textOf(query.result).slice(0, SHOWN_CHARS)}`,
  ];
}
