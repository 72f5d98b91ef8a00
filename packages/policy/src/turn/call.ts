import {
  type Access,
  type CallPart,
  type Log,
  type MessageEntry,
  type NewEntry,
  type ToolResultPart,
  textOf,
} from "@keelson/core";
import { type Effect, effectOf, plainPath } from "./effect.js";
import { digest, withoutEchoes, withoutIncidentals } from "./fingerprint.js";

/** A call and what came of it, as the log tells it. */
export interface Call extends Effect {
  /** The id of the result's entry. */
  id: number;
  /** The id of the reply that made the call. The calls of one step share it. */
  replyId: number;
  /** `model`, or the extension that made the call for it. */
  origin: string;
  input: Record<string, unknown>;
  result: ToolResultPart;
  /** The user or a rule kept it from running. */
  refused: boolean;
  /** Empty where the call did not run. */
  access: Required<Omit<Access, "shell" | "shellProgram" | "unsandboxed">>;
  exitCode?: number;
  /** The hash of each file that it showed or wrote. */
  hashes: Partial<Record<string, string>>;
  /** It showed only a part of a file. */
  isPartial: boolean;
  /** Equal for calls of one tool with the same arguments. */
  asked: string;
  /** Equal for results that differ in timings and generated ids at most. */
  got: string;
  /** Whether it told the model anything that this turn had not. */
  isNew: boolean;
  /** It spent time waiting on purpose, as for a background task. */
  waited: boolean;
}

const WAIT_MS = 5000;
const WRITING_TOOL = /_(write|edit|create)$/;
const WAITING_TOOL = /wait|sleep|^task_output$/;
/** Ends a denial of a change that was only written wrongly. Unlike a refusal, it invites another try. */
export const TRY_AGAIN = "Nothing was changed. Write the change again.";

export const isRefusal = (result: string): boolean =>
  /^(Denied:|Not approved)/.test(result) && !result.includes(TRY_AGAIN);

/** A command that prints nothing but its status, as `grep` and `which` do, has answered "no" rather than failed. */
export const isFailure = ({ failed, exitCode, result }: Call): boolean =>
  failed && (exitCode === undefined || textOf(result).trim().includes("\n"));

export const foundNothing = ({ result }: Call): boolean =>
  /^(No (matches|files)|0 rows)\b|\n\[No cell of /.test(textOf(result));

/** What a read has shown, without the numbers of its lines. A weak model would copy them into its edits. */
export const withoutLineNumbers = (page: string): string => page.replace(/^\d+\t/gm, "");

export const onlyReads = ({ access }: Pick<Call, "access">): boolean =>
  access.reads.length > 0 && access.writes.length + access.commands.length === 0;

/** Does the model still see its result? */
export const isVisible = (log: Log, call: Call): boolean => log.view.some(({ id }) => id === call.id);

/** Takes a reply out of the model's view, with its results up to this call's. The log keeps them. */
export const withdrawal = ({ replyId, id }: Call): NewEntry => ({ type: "replacement", from: replyId, to: id });

/** Joins a call to its result, and adds what it showed to `seen`. */
export function describeCall(
  { part, reply }: { part: CallPart; reply: MessageEntry },
  result: ToolResultPart,
  entry: MessageEntry,
  seen: Set<string>,
): Call {
  const { name } = part;
  const { reads = [], writes = [], commands = [], hosts = [] } = entry.access ?? {};
  const access = { reads: reads.map(plainPath), writes, commands, hosts };
  const exitCode = entry.details?.exitCode;
  const failed = result.isError === true;
  const input: Call["input"] = part.type === "tool_call" ? part.input : { rawInput: part.rawInput };
  const isRead = onlyReads({ access });
  const text = isRead ? textOf(result) : withoutIncidentals(textOf(result));
  const asked = digest([name, input]);
  const got = digest([text, failed]);
  const waited = WAITING_TOOL.test(name) && !failed && entry.time - reply.time >= WAIT_MS;

  // Other arguments make nothing new of the same failure, or of the same answer from the same place.
  const sight = digest(failed ? [name, withoutEchoes(text, input)] : [isRead ? access.reads : asked, got]);
  // A command that fails has still said something. Any other failure has not.
  const isNew = waited || (!seen.has(sight) && (!failed || exitCode !== undefined));
  seen.add(sight);

  return {
    ...effectOf(name, failed, entry),
    // A call that never ran has declared nothing.
    ...(!entry.access &&
      WRITING_TOOL.test(name) &&
      typeof input.path === "string" && { targets: [plainPath(input.path)] }),
    id: entry.id,
    replyId: reply.id,
    origin: reply.origin,
    input,
    result,
    refused: failed && !entry.access && isRefusal(text),
    access,
    exitCode,
    hashes: Object.fromEntries(
      Object.entries(entry.details?.seen ?? {}).map(([path, hash]) => [plainPath(path), hash]),
    ),
    isPartial: Object.values(entry.details?.seenPart ?? {}).some(
      ({ ranges, length }) => ranges[0]?.join() !== `0,${length}`,
    ),
    asked,
    got,
    isNew,
    waited,
  };
}

/** How many steps the calls took. */
export const stepsIn = (calls: readonly Call[]): number => new Set(calls.map(({ replyId }) => replyId)).size;
