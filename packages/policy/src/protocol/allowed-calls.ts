// Which calls a weak model may make at this point of a task.
import { basename } from "node:path";
import { type JsonSchema, type Log, type ToolDefinition, textOf } from "@keelson/core";
import { isDocument } from "@keelson/node";
import { isSource } from "../gates/changes.js";
import { OTHER_ROW } from "../guards/wrong-row.js";
import { isPlanning } from "../modes/plan.js";
import { answerTo } from "../request/interview.js";
import { isOutputName, quotedIn, withoutNames } from "../request/named-paths.js";
import { type ChangeKind, howToLearn } from "../request/questions.js";
import { type Call, foundNothing, onlyReads } from "../turn/call.js";
import { checkRuns } from "../turn/checks.js";
import { allCalls, hasChanged } from "../turn/turn.js";
import { currentAttempt } from "./attempts.js";
import { FINISH, GIVE_UP } from "./call-forms.js";
import { removableLines } from "./draft/order.js";
import { creatorOf, isEditable, isProse, isTable } from "./formats.js";
import { list, oneOf, withArguments } from "./schema.js";
import { LINES_ADD, LINES_DELETE } from "./simple-edits.js";
import { asksOfTable, type Task } from "./task.js";

const MOST_QUERIES = 2;
/** A grammar of more lines than this is slow to build. */
const MOST_LINES = 200;
const LOOKS = ["file_read", "document_read", "grep", "glob"];

/** The tools for each kind of change, in groups. The first group with a tool on offer is the one for a first try. */
const BY_KIND: Partial<Record<ChangeKind, string[][]>> = {
  replace: [["file_edit", "cell_set"], ["document_edit"]],
  add: [["lines_add", "row_append"]],
  remove: [["lines_delete", "row_delete"]],
  create: [["file_write", "format_convert", "docx_create", "excel_create", "pptx_create"]],
  rename: [["file_manage"]],
  // A wrong guess must not delete a file, so the model still has the choice.
  discard: [["file_manage", "lines_delete", "row_delete"]],
};

const EDITS = [BY_KIND.replace, BY_KIND.add, BY_KIND.remove].flat(2);

/** The tools that suit the change, until one has failed or the change has been made. */
function firstChoice(
  { kind, files, missing, unchanged }: Task,
  own: readonly Call[],
  names: readonly string[],
): string[] | undefined {
  const tries = own.filter(({ result }) => !textOf(result).includes(OTHER_ROW));
  const isFirst = tries.length === 0 || (unchanged.length > 0 && !own.some(({ failed }) => failed));
  const isMixed = files.some(isDocument) && !files.every(isDocument) && kind !== "create";
  const isNew = missing.some(isOutputName) && kind !== "rename";
  const groups = isFirst && !isMixed && kind ? BY_KIND[isNew && kind !== "mixed" ? "create" : kind] : undefined;
  return groups?.map((group) => group.filter((name) => names.includes(name))).find((group) => group.length > 0);
}

/** Words cannot end a task whose change is unmade, or whose check fails. */
function allowedNames(task: Task, names: readonly string[], log: Log): string[] {
  const { turn, intent, files, unchanged, needsQuery } = task;
  const { calls } = currentAttempt(turn);
  const own = calls.filter(({ origin }) => origin === "model");
  const last = own.at(-1);

  if (asksOfTable(turn, files) && (!needsQuery || names.includes("sql"))) {
    // It cannot count or add up what it reads, so it queries a table first. One query that works is enough.
    const queries = own.filter(({ name }) => name === "sql");
    const isDue =
      needsQuery && queries.length < MOST_QUERIES && queries.every((call) => call.failed || foundNothing(call));
    return [isDue ? "sql" : FINISH];
  }

  const isFailing = checkRuns(turn).at(-1)?.failed === true;
  const hasActed =
    hasChanged(turn) || own.some((call) => !call.failed && !onlyReads(call) && call.name !== "tool_search");
  const isFree = intent !== "change" || isPlanning(log) || allCalls(turn).some(({ refused }) => refused);
  const mayEnd = isFree || (hasActed && !isFailing && unchanged.length === 0);
  // A model that repeats itself has done all that it can.
  if (mayEnd && last && !last.isNew && !last.failed) return [FINISH];

  // With the files in front of it, a weak model still reads them again, or searches for a guess.
  const hasAll = files.length > 0 && !calls.some(({ isPartial }) => isPartial);
  // Where there is no code to run, the files that were named hold the answer.
  const needsNoRun = intent === "question" && answerTo(turn, howToLearn(turn)) === "read";
  const mayRun = files.some(isSource) ? !needsNoRun : quotedIn(turn.text).length > 0;
  const idle = [FINISH, "tool_search", ...LOOKS, ...(mayRun ? [] : ["process"])];
  // A model that has been refused goes on guessing at paths.
  const isSpent = own.some(({ refused }) => refused);
  if (intent === "question" && hasAll && (isSpent || names.every((name) => idle.includes(name)))) return [FINISH];
  const suited = !mayEnd && firstChoice(task, own, names);
  if (suited) return suited;
  // At the same temperature, it would write the same failing call for ever, or take turns between two.
  const isRepeat = (call?: Call): boolean => call?.failed === true && !call.isNew && call.exitCode === undefined;
  const spent = isRepeat(last) ? last?.name : undefined;
  if (spent && isRepeat(own.at(-2)) && !mayEnd && !isFailing) return [GIVE_UP];
  const isEdit = ["replace", "remove"].includes(String(task.kind)) && task.missing.length === 0;
  return names.filter((name) => {
    if (name === spent || (name === "process" && needsNoRun)) return false;
    if (name === FINISH) return mayEnd;
    if (name === GIVE_UP) return !mayEnd && !isFailing && (files.length === 0 || last !== undefined);
    // Where it cannot make a new file, it changes the source.
    if (EDITS.includes(name)) return task.kind !== "create" || task.missing.length === 0 || hasActed;
    // It writes a file over with the one line that it was to change.
    if (name === "file_write") return !isEdit;
    if (name === "process" || name === "tool_search") return !(isFailing && hasAll && own.length === 0);
    return !LOOKS.includes(name) || !hasAll || own.length > 0;
  });
}

/** The values that the tool's arguments can have. A weak model makes up folders, and misspells what it copies. */
function choicesFor(tool: string, task: Task, textIn: (path: string) => string): Record<string, JsonSchema> {
  const { turn, files, folders, missing, spellings, sources, unchanged } = task;
  const present =
    unchanged.length > 0
      ? unchanged
      : [...files.filter((path) => !sources.includes(path)), ...turn.work.flatMap(({ created }) => created)];
  const texts = present.filter((path) => !isDocument(path));
  const outputs = missing.some((name) => isOutputName(name) || name.startsWith(".")) ? spellings : [];
  const newTexts = outputs.filter((path) => !isDocument(path));

  const lined = [...texts, ...present.filter(isProse)];
  const all = lined.flatMap((path) => textIn(path).split("\n")).filter((line) => line.trim());
  const oneLineOf = (lines: readonly string[]): JsonSchema => oneOf(lines.length > MOST_LINES ? [] : lines);
  // Once it has begun a list of lines, it goes on to the end of the file's own. It can call again for another.
  if (tool === LINES_DELETE.name) {
    const line = oneLineOf(removableLines(all, withoutNames(turn.text, lined)));
    return { path: oneOf(lined), lines: { ...list(line), maxItems: 1 } };
  }
  if (tool === LINES_ADD.name) return { path: oneOf(lined), after: oneLineOf(all) };
  if (tool === "file_edit") return { path: oneOf(texts) };
  if (tool === "file_manage") {
    const moved = folders.flatMap((folder) => files.map((path) => `${folder}/${basename(path)}`));
    return { path: oneOf(files), to: oneOf(missing.length > 0 ? outputs : moved) };
  }
  if (tool === "file_write") return { path: oneOf(newTexts) };
  if (tool === "document_edit") return { path: oneOf(present.filter(isEditable)) };
  if (tool === "format_convert") return { path: oneOf(files), output: oneOf(outputs) };
  if (tool === "sql") return { path: oneOf(files.filter(isTable)) };
  const made = outputs.filter((path) => creatorOf(path) === tool);
  return made.length > 0 ? { path: oneOf(made) } : {};
}

export function allowedCalls(
  task: Task,
  tools: readonly ToolDefinition[],
  log: Log,
  textIn: (path: string) => string,
): ToolDefinition[] {
  const names = allowedNames(
    task,
    tools.map(({ name }) => name),
    log,
  );
  return tools
    .filter(({ name }) => names.includes(name))
    .map((tool) => withArguments(tool, choicesFor(tool.name, task, textIn)));
}
