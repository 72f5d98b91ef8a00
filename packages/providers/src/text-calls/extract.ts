import type { CallPart } from "@keelson/core";
import { skipSpace } from "../reply/loose-json.js";
import { isMeant, NEARBY } from "./intent.js";
import { followQuoting } from "./quoting.js";
import { type Found, hasRequired, matchAt, type Source } from "./syntax.js";
import { CLOSERS, MOST_WRAPPERS, marksFor, OPENERS, SYNTAXES } from "./syntaxes.js";

/** Calls that stand together in a text, and the span that they take. */
export interface Group extends Found {
  start: number;
}

/** Where a call may begin: at a bracket, or at the first word of a line or of a sentence. */
const CANDIDATE = /[<[\]{]|\b(?<=(?:^|[\n.:!。])[ \t]*)\w/g;
const SPARE_BRACKETS = /\s*[};>)]{1,3}(?=\s*<\/)/y;
const FENCE = /\s*```(?:json)?/y;
const SEPARATOR = /\s*[;,]?\s*/y;

/** Finds the calls that a whole reply means to make, from `from` on, in one pass. */
export function extractCalls(source: Source, from = 0): Group[] {
  const { text, tools } = source;
  const groups: Group[] = [];
  const quoting = followQuoting();
  let followed = 0;

  for (let at = from; at < text.length; ) {
    CANDIDATE.lastIndex = at;
    const candidate = CANDIDATE.exec(text);
    if (!candidate) break;
    const start = candidate.index;
    at = start + 1;
    if (!marksFor(tools, true).some((mark) => text.startsWith(mark, start))) continue;
    quoting.read(text.slice(followed, start));
    followed = start;

    // A reply that must call is quoting nothing: its fence is a habit of writing JSON.
    const group = quoting.isInside() && !source.mustCall ? undefined : readGroup(source, start);
    if (!group) continue;
    at = Math.max(at, group.end);
    const before = text.slice(Math.max(groups.at(-1)?.end ?? 0, start - NEARBY), start);
    const after = text.slice(group.end, skipSpace(text, group.end) + NEARBY);
    if (group.calls.length === 0 || isListOfNames(group, source)) continue;
    if (!source.mustCall && !isMeant({ before, after, isBare: Boolean(group.isBare) })) continue;
    // A model that is not stopped after its call goes on to make up the result, and then acts on that.
    if (source.mustCall) return [{ ...group, start, end: text.length }];
    groups.push({ ...group, start });
    // Backticks inside a call's arguments open nothing.
    followed = group.end;
  }
  return groups;
}

/** `{"name": "read_note"}`, with no wrapper and none of the arguments that the tool needs, only names the tool. */
const isListOfNames = ({ calls, isBare }: Found, { tools }: Source): boolean =>
  Boolean(isBare) &&
  calls.some(
    (call) => call.type === "tool_call" && Object.keys(call.input).length === 0 && !hasRequired(call.name, {}, tools),
  );

/** Reads calls for as long as one follows another. */
function readGroup(source: Source, start: number): Found | undefined {
  const first = readWrapped(source, start);
  if (!first?.calls.length) return first;
  const calls: CallPart[] = [];
  let end = start;
  for (let found: Found | undefined = first; found?.calls.length; ) {
    for (const call of found.calls) calls.push(call);
    end = found.end;
    found = readWrapped(source, matchAt(SEPARATOR, source.text, end)?.end ?? end);
  }
  return { calls, end, isBare: first.isBare };
}

function readWrapped(source: Source, start: number): Found | undefined {
  const { text } = source;
  const opened = skipAny(OPENERS, text, start);
  // A fence inside a wrapper is a habit of writing JSON, and no quotation.
  const fenced = opened > start ? matchAt(FENCE, text, opened) : undefined;
  const at = skipSpace(text, fenced?.end ?? opened);
  for (const syntax of Object.values(SYNTAXES)) {
    const found = syntax.read(source, at);
    if (!found) continue;
    const leftover = matchAt(fenced ? FENCE : SPARE_BRACKETS, text, found.end);
    const end = found.calls.length > 0 ? skipAny(CLOSERS, text, leftover?.end ?? found.end) : found.end;
    return { calls: found.calls, end, isBare: found.isBare && opened === start && end === found.end };
  }
  return undefined;
}

function skipAny(wrappers: string[], text: string, from: number): number {
  let end = from;
  for (let count = 0; count < MOST_WRAPPERS; count++) {
    const at = skipSpace(text, end);
    const wrapper = wrappers.find((each) => text.startsWith(each, at));
    if (!wrapper) break;
    end = at + wrapper.length;
  }
  return end;
}
