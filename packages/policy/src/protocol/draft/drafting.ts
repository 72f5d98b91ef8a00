// When a reply is drafted, and how such work is reported.
import {
  generate,
  type Message,
  type ModelEvent,
  type ModelRequest,
  type StepContext,
  sumUsage,
  textOf,
  type Usage,
} from "@keelson/core";
import { allSaid } from "../../request/english.js";
import { answerTo, type Interview, interview } from "../../request/interview.js";
import { isOutputName } from "../../request/named-paths.js";
import { howManyFiles, whatElse, whatItDoes } from "../../request/questions.js";
import { sharedTerms } from "../../request/words.js";
import { type Call, onlyReads } from "../../turn/call.js";
import { checkRuns } from "../../turn/checks.js";
import { isNudge, listed } from "../../turn/nudge.js";
import { allCalls, type Turn } from "../../turn/turn.js";
import { withoutTools } from "../focused.js";
import type { Task } from "../task.js";
import { draftEdit } from "./draft.js";

/** Begins the id of a drafted call. */
const DRAFTED = "edit_";
/** Begins the reply where every file was written out as it stood. */
export const NOTHING_FOUND = "I found nothing to change in";
const KINDS: readonly Task["kind"][] = ["replace", "add", "remove", "mixed"];

/** Of these files, those that have just come into view, while all has gone well. So each is drafted once. */
export function filesToDraft({ turn, kind, missing, named }: Task, paths: readonly string[]): string[] {
  if (!KINDS.includes(kind) || missing.some(isOutputName) || turn.calls.some(({ failed }) => failed)) return [];
  const lastTry = turn.calls.at(-1)?.replyId ?? 0;
  const shown = allCalls(turn)
    .filter((call) => call.id > lastTry && call.isNew && onlyReads(call))
    .flatMap(({ access }) => access.reads);
  // Of several files that the model has opened by itself, most were only looked at.
  return paths.filter((path) => shown.includes(path) && (named.includes(path) || paths.length === 1));
}

/** A reply that takes no request of its own. */
export async function* saying(text: string, usage?: Usage): AsyncIterable<ModelEvent> {
  yield { type: "text_delta", text };
  yield { type: "finish", stopReason: "end", usage };
}

/** A file, and what goes before it in a request. */
export interface Original {
  path: string;
  text: string;
  context: readonly Message[];
}

/** What was first taken for a question has had a whole folder shown. Asked to, the model would change each file. */
async function meantOf(shown: readonly Original[], turn: Turn, { ask }: Interview): Promise<readonly Original[]> {
  if (shown.length < 2 || answerTo(turn, whatItDoes(turn)) !== "tells") return shown;
  if ((await ask(howManyFiles(turn))) === "several") return shown;
  const fitOf = ({ path, text }: Original): number => sharedTerms(`${path}\n${text}`, allSaid(turn)).length;
  return shown.toSorted((one, other) => fitOf(other) - fitOf(one)).slice(0, 1);
}

/** Has the change of each file drafted. Where that yields no edit, the reply is `otherwise`. */
export async function* drafted(
  context: StepContext,
  request: ModelRequest,
  task: Task,
  shown: readonly Original[],
  otherwise: () => AsyncIterable<ModelEvent>,
): AsyncIterable<ModelEvent> {
  // The answers shape this one reply, so only their cost is kept.
  const questions = interview(context);
  const usages: (Usage | undefined)[] = [];
  async function write(messages: readonly Message[]): Promise<string | undefined> {
    const { message, stopReason, usage } = await generate(context.model, withoutTools(request, messages));
    usages.push(usage);
    return stopReason === "end" ? textOf(message) : undefined;
  }
  const results: Awaited<ReturnType<typeof draftEdit>>[] = [];
  const originals = await meantOf(shown, task.turn, questions);
  for (const { path, text, context: lead } of originals) {
    results.push(await draftEdit(path, text, task, { ...questions, write, context: lead }));
  }
  const made = results.filter((result) => typeof result === "object");
  // What leaves one file may be meant to go into the other.
  const isLoss = task.kind === "mixed" && made.length < originals.length;
  const drafts = made.filter(({ removes }) => !removes || !isLoss);

  const spent = [...usages, ...questions.notes.map((note) => ("usage" in note ? note.usage : undefined))];
  const total = (own?: Usage): Usage | undefined => ([...spent, own].some(Boolean) ? sumUsage([...spent, own]) : own);
  if (drafts.length > 0) {
    yield { type: "reasoning_delta", text: drafts.map(({ listing }) => listing).join("\n\n") };
    for (const [n, { call }] of drafts.entries()) {
      yield { type: "part", part: { type: "tool_call", id: `${DRAFTED}${n}`, ...call } };
    }
    return yield { type: "finish", stopReason: "end", usage: total() };
  }
  // Made to call a tool now, it would change some line or other.
  if (results.every((result) => result === "unchanged") && checkRuns(task.turn).length === 0) {
    const paths = listed(originals.map(({ path }) => path));
    return yield* saying(`${NOTHING_FOUND} ${paths}. Say which line is meant, and what it should be.`, total());
  }
  for await (const event of otherwise()) {
    yield event.type === "finish" && event.usage ? { ...event, usage: total(event.usage) } : event;
  }
}

/** Is the call a draft that went through? */
export const isDrafted = ({ result, failed }: Call): boolean => !failed && result.callId.startsWith(DRAFTED);

/** The lines that these calls have changed, if each is a draft that went through. */
export function listingsIn({ replies }: Turn, calls: readonly Call[]): string | undefined {
  if (calls.length === 0 || !calls.every(isDrafted)) return undefined;
  return replies
    .filter(({ id }) => calls.some(({ replyId }) => replyId === id))
    .flatMap(({ message }) => message.content.flatMap((part) => (part.type === "reasoning" ? part.text : [])))
    .join("\n\n");
}

/**
 * The lines that were changed, once drafts have done all of the work. Asked for a report, a weak model repeats the
 * request as done, or goes on to change something else.
 */
export function reportOf({ turn, unchanged }: Task): string | undefined {
  const work = turn.calls.filter((call) => !onlyReads(call));
  const isSentBack = turn.remarks.some((entry) => isNudge(entry) && entry.id > (work[0]?.id ?? 0));
  const isOpen = unchanged.length > 0 || checkRuns(turn).some(({ failed }) => failed) || isSentBack;
  return isOpen || answerTo(turn, whatElse(turn)) !== "edits" ? undefined : listingsIn(turn, work);
}
