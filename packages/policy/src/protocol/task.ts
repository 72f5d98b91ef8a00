import { type AgentContext, type Log, textOf } from "@keelson/core";
import { allSaid } from "../request/english.js";
import { answerTo } from "../request/interview.js";
import { hintsAtName, isSameFile, namedPaths, quotedIn, withoutNames } from "../request/named-paths.js";
import { isOneChange, type Part, partsIn } from "../request/parts.js";
import { type ChangeKind, type Intent, intentIn, kindOfChange, wantsChanged, whatGoes } from "../request/questions.js";
import { sharedTerms } from "../request/words.js";
import { onlyReads, withoutLineNumbers } from "../turn/call.js";
import { checkRuns } from "../turn/checks.js";
import { writtenBy } from "../turn/effect.js";
import { listedFiles } from "../turn/listings.js";
import { allCalls, ownWork, type Turn, turnOf } from "../turn/turn.js";
import { isProse, isTable } from "./formats.js";
import { isInView } from "./lookup/progress.js";
import { sheetIn } from "./sheets.js";

/** What is known of the job in hand. */
export interface Task {
  turn: Turn;
  /** Undefined where the model has not said. */
  intent?: Intent;
  /** The files that the request names, or that have been opened for it. */
  files: string[];
  /** Those of them that it names or describes. */
  named: string[];
  /** Where it names several: those that the model says are only to be read. */
  sources: string[];
  /** After a first change: the other named files that the model says must change too. */
  unchanged: string[];
  /** The names in the request that no file has. */
  missing: string[];
  /** The ways to spell those. */
  spellings: string[];
  /** The folders that the request names. */
  folders: string[];
  kind?: ChangeKind;
  /** The changes that it lists, if it has several pieces. */
  parts: Part[];
  /** It is a question about a table, whose answer cannot just be read from it. */
  needsQuery: boolean;
}

const READERS = ["file_read", "document_read", "sql"];

/** Where one of the named files has been edited, the others. A check, where there is one, is the better judge. */
export function untouched(turn: Turn, named: readonly string[]): string[] {
  const written = ownWork(turn).flatMap(writtenBy);
  const hasEdit = named.some((path) => written.includes(path));
  return hasEdit && checkRuns(turn).length === 0 ? named.filter((path) => !written.includes(path)) : [];
}

/** A script that the request names only inside a quoted command, as a test is, is not where the fault lies. */
function isOnlyRun(path: string, request: string): boolean {
  const commands = quotedIn(request).filter((quoted) => quoted.includes(` ${path}`));
  return (
    commands.length > 0 && !commands.reduce((rest, command) => rest.replaceAll(command, ""), request).includes(path)
  );
}

/** "The chair costs 27. Update the price list." The model takes that for two changes, but the second is of no row. */
function onlyAsksForUpdate({ text, kind }: Part, path: string, known: string): boolean {
  // The keys of a program are seldom in the request's language.
  if (kind !== "replace" || !known || !(isTable(path) || isProse(path))) return false;
  const body = [...(sheetIn(known)?.rows.keys() ?? known.split("\n").slice(1))].join("\n");
  const subject = withoutNames(text, [path]);
  return !/\d/.test(subject) && quotedIn(subject).length === 0 && sharedTerms(body, subject).length === 0;
}

function kindIn(
  turn: Turn,
  { files, missing, folders, parts }: Pick<Task, "files" | "missing" | "folders" | "parts">,
): ChangeKind | undefined {
  const kind = answerTo(turn, kindOfChange(turn));
  const isMove = kind === "rename" && missing.length + folders.length > 0;
  if (parts.length > 1 && !isMove)
    return parts.every((part) => part.kind === parts[0]?.kind) ? parts[0]?.kind : "mixed";
  // Until a file is in view, the kind says too little to choose a tool by.
  if (files.length === 0 && kind !== "rename") return undefined;
  if (kind === "remove" && parts[0] && isOneChange(turn)) return parts[0].kind;
  // A request that spells out no new name or folder renames something inside a file.
  if (kind === "rename" && !isMove) return "replace";
  if (kind !== "discard") return kind;
  if (answerTo(turn, whatGoes(turn)) === "part") return "remove";
  // "Nobody should commit tmp" is taken for an order to delete the one file in view.
  return files.some((path) => hintsAtName(allSaid(turn), path)) ? kind : "mixed";
}

export const asksOfTable = (turn: Turn, files: readonly string[]): boolean =>
  intentIn(turn) === "question" && files.some(isTable);

type Place = Pick<AgentContext, "log" | "workspace">;

const latest = new WeakMap<Log, { entries: number; task: Promise<Task> }>();

/** It is worked out once for each state of the log, however many extensions ask. */
export function taskOf({ log, workspace }: Place): Promise<Task> {
  const known = latest.get(log);
  if (known?.entries === log.entries.length) return known.task;
  const task = describeTask({ log, workspace });
  latest.set(log, { entries: log.entries.length, task });
  return task;
}

async function describeTask({ log, workspace }: Place): Promise<Task> {
  const turn = turnOf(log);
  const paths = await namedPaths(turn.text, workspace);
  const opened = allCalls(turn)
    .filter((call) => READERS.includes(call.name) && !call.failed && onlyReads(call))
    .flatMap(({ access }) => access.reads);
  // A file that has just been made still counts as missing, so that the tools and the cached prefix stay the same.
  const created = turn.work.flatMap((effect) => effect.created);
  const all = [...new Set([...paths.existing, ...opened])];
  const files = all.filter((path) => !created.includes(path) && !isOnlyRun(path, turn.text));
  // "Link to faq.md in index.md" speaks of the one in another folder, and wants none made.
  const isEdit = files.length > 0 && ["add", "replace", "remove"].includes(String(answerTo(turn, kindOfChange(turn))));
  const present = isEdit ? [...all, ...listedFiles(turn)] : all;
  const missing = paths.missing.filter((name) => !present.some((path) => isSameFile(path, name)));
  const described = turn.planned.filter(({ origin }) => origin === "guidance").flatMap(({ access }) => access.reads);
  const named = files.filter((path) => paths.existing.includes(path) || described.includes(path));
  const answered = (answer: string): string[] =>
    named.filter((path) => answerTo(turn, wantsChanged(turn, path)) === answer);
  const targets = answered("written");
  const [first = ""] = files;
  const read = allCalls(turn).find(
    ({ access, failed, isPartial }) => !failed && !isPartial && access.reads.includes(first),
  );
  const known = read ? withoutLineNumbers(textOf(read.result)) : "";
  const parts = partsIn(turn, known).filter((part) => !onlyAsksForUpdate(part, first, known));
  const unmade = [...missing, ...paths.existing.filter((path) => created.includes(path))];
  return {
    turn,
    named,
    // If it takes none of them for the target, its answers say nothing.
    sources: targets.length > 0 ? answered("read") : [],
    kind: kindIn(turn, { files, missing: unmade, folders: paths.folders, parts }),
    parts,
    folders: paths.folders,
    intent: intentIn(turn),
    files,
    needsQuery: asksOfTable(turn, files) && !isInView(turn),
    unchanged: untouched(turn, named).filter((path) => targets.includes(path)),
    spellings: [...paths.spellings, ...created],
    missing: unmade,
  };
}
