import { createHash } from "node:crypto";
import {
  type Access,
  type CallPart,
  type MessageEntry,
  type ResultDetails,
  type ToolResultPart,
  textOf,
} from "@keelson/core";

/** A call and what came of it, as the log tells it. */
export interface Call {
  /** The id of the result's entry. */
  id: number;
  /** The id of the reply that made the call. The calls of one step share it. */
  replyId: number;
  name: string;
  input: Record<string, unknown>;
  result: ToolResultPart;
  failed: boolean;
  /** The user or a rule kept it from running. */
  refused: boolean;
  /** Empty where the call did not run. */
  access: Required<Access>;
  details: ResultDetails;
  /** Equal for calls of one tool with the same arguments. */
  asked: string;
  /** Equal for results that differ in timings at most. */
  got: string;
  /** Whether it told the model anything that this turn had not. */
  isNew: boolean;
  /** It touched nothing and took its time, as a wait for a background task does. */
  waited: boolean;
}

const WAIT_MS = 5000;
const REFUSAL = /^(Denied:|Not approved)/;
/** What differs between two runs of one command: durations and times of day. */
const INCIDENTAL = /(?<![\d.])[\d.]{1,20} ?(ms|s|secs?|seconds)\b|duration_ms:? [\d.]+|\b\d\d:\d\d:\d\d(\.\d+)?/g;

const digest = (value: unknown): string => createHash("sha1").update(JSON.stringify(value, sortKeys)).digest("base64");

function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** One spelling for `./src\a.ts` and `src/a.ts`. */
export const plainPath = (path: string): string => path.replaceAll("\\", "/").replace(/^(\.\/)+(?=.)/, "");

export const onlyReads = ({ access }: Pick<Call, "access">): boolean =>
  access.reads.length > 0 && access.writes.length + access.commands.length === 0;

/** Joins a call to its result, and adds what it showed to `seen`. */
export function describeCall(
  { part, reply }: { part: CallPart; reply: MessageEntry },
  result: ToolResultPart,
  entry: MessageEntry,
  seen: Set<string>,
): Call {
  const { reads = [], writes = [], commands = [], hosts = [] } = entry.access ?? {};
  const access = { reads: reads.map(plainPath), writes: writes.map(plainPath), commands, hosts };
  const { details = {} } = entry;
  const text = textOf(result);
  const failed = result.isError === true;
  const input = part.type === "tool_call" ? part.input : { rawInput: part.rawInput };
  const asked = digest([part.name, input]);
  const isRead = onlyReads({ access });
  const got = digest([isRead ? text : text.replace(INCIDENTAL, ""), failed]);
  const waited = Object.values(access).flat().length === 0 && !failed && entry.time - reply.time >= WAIT_MS;

  // Other arguments make nothing new of the same failure, or of the same answer from the same place.
  const sight = (failed ? part.name : isRead ? digest(access.reads) : asked) + got;
  // A command that fails has still said something. Any other failure has not.
  const isNew = waited || (!seen.has(sight) && (!failed || details.exitCode !== undefined));
  seen.add(sight);

  const refused = failed && !entry.access && REFUSAL.test(text);
  const { name } = part;
  return {
    id: entry.id,
    replyId: reply.id,
    name,
    input,
    result,
    failed,
    refused,
    access,
    details,
    asked,
    got,
    isNew,
    waited,
  };
}
