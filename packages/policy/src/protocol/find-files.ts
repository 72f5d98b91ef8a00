// Finds the files of a request that gives no folder, or only describes them.
import { parse } from "node:path";
import { type NewEntry, type StepContext, type StepPlan, textOf } from "@keelson/core";
import { isSource } from "../gates/changes.js";
import { inBoth, inEnglish } from "../request/english.js";
import { interview } from "../request/interview.js";
import { isOutputName, isSameFile, spellsName, withoutNames } from "../request/named-paths.js";
import { hasQuestionMark, kindOfChange, whichFile, whoseFacts } from "../request/questions.js";
import { type Call, foundNothing, isVisible, withdrawal } from "../turn/call.js";
import { listedFiles } from "../turn/listings.js";
import { type Fit, fitsOf, likelierFile, searchPattern, whichOfTwo } from "./file-fit.js";
import { isTable } from "./formats.js";
import type { Task } from "./task.js";

export const MOST_FILES = 5;
/** The model is asked to pick from a list no longer than this. In a larger project it searches. */
const MOST_CHOICES = 40;

const ALL_WITHHELD = "The permission rules withhold every file here. Name the file to change, and allow reading it.";

/** The files, or the calls that must come first. */
export type Finding = StepPlan & { found?: string[] };

/** Searches the files for the request's words, and then lets `pick` choose by how well they fit. */
async function byContent(
  { turn }: Task,
  paths: string[],
  context: StepContext,
  pick: (fits: Fit[]) => Promise<string[]>,
): Promise<Finding> {
  const search = turn.planned.find(({ name }) => name === "grep");
  const request = inBoth(turn.text, inEnglish(turn));
  const pattern = context.tools.some(({ name }) => name === "grep") && searchPattern(request);
  if (pattern && !search) return { calls: [{ name: "grep", input: { pattern, ignore_case: true } }] };
  const isInView = search && isVisible(context.log, search);
  return {
    // The matches are of no use to the model.
    entries: isInView ? [withdrawal(search)] : [],
    found: await pick(fitsOf(paths, request, search && !search.failed ? textOf(search.result) : "")),
  };
}

/** "In the invitation and the programme" names two files, though without their endings. */
const spokenOf = (paths: readonly string[], request: string): string[] =>
  paths.filter((path) => spellsName(request, path));

/** Has the model pick by name, and holds its pick against what the files say. */
async function choose(task: Task, paths: string[], context: StepContext): Promise<Finding> {
  const { turn, intent, kind } = task;
  const { ask, notes } = interview(context);
  const first = await ask(whichFile(turn, kind === "rename" ? paths : [...paths, "none"]));
  // What is to be replaced or removed stands in some file.
  const needsFile = first === "none" && intent === "change" && (await ask(kindOfChange(turn)));
  const again = (needsFile === "replace" || needsFile === "remove") && (await ask(whichFile(turn, paths, "some file")));
  const picked = again || first;
  // It also says "none" of a request that is plainly about a file.
  const isOwn =
    picked !== "none" ||
    task.missing.length > 0 ||
    (intent === "question" && hasQuestionMark(turn)) ||
    (await ask(whoseFacts(turn))) === "own";
  if (picked === undefined || (!isOwn && intent !== "question")) return { entries: notes };
  // A name may not say what a file holds, and an answer may need two files. So a question sees all of a few.
  const showsAll = intent === "question" && paths.length <= MOST_FILES && !isTable(picked);
  if (isOwn && (showsAll || paths.length === 1)) return { entries: notes, found: paths };

  const { entries = [], ...plan } = await byContent(task, paths, context, async (fits) => {
    // It takes "The review has moved to Friday" for small talk, though a file has the review.
    if (!isOwn) return paths.filter((path) => path === likelierFile(fits));
    const doubt = whichOfTwo(turn.text, picked, fits);
    const chosen = likelierFile(fits) ?? (doubt && (await ask(doubt))) ?? picked;
    const spoken = spokenOf(paths, turn.text);
    const others = spoken.filter((path) => parse(path).name !== parse(chosen).name);
    return chosen === "none" ? spoken : [chosen, ...(spoken.includes(chosen) ? others : [])];
  });
  return { ...plan, entries: [...notes, ...entries] };
}

/** Shown that no file has the name, the model writes that into the new one. The listings of one step go together. */
function withoutEmpty(listings: readonly Call[], { log }: StepContext): NewEntry[] {
  const lasts = listings.filter((call, at) => call.replyId !== listings[at + 1]?.replyId && isVisible(log, call));
  const isEmpty = ({ replyId }: Call): boolean =>
    listings.some((call) => call.replyId === replyId && foundNothing(call));
  return lasts.filter(isEmpty).map(withdrawal);
}

export async function findFiles(task: Task, context: StepContext): Promise<Finding> {
  const { turn, files, missing, intent, kind } = task;
  if (!intent || !context.tools.some(({ name }) => name === "glob")) return {};
  if (turn.hasPaste && missing.length === 0) return {};
  const listings = turn.planned.filter(({ name }) => name === "glob");
  const paths = listedFiles(turn);
  const found = paths.filter((path) => missing.some((name) => isSameFile(path, name)));
  if (found.length > 0 && (files.length === 0 || found.some(isSource))) return { found };

  const glob = (patterns: string[]): StepPlan => ({
    calls: patterns.map((pattern) => ({ name: "glob", input: { pattern } })),
  });
  if (files.length > 0) {
    // Beside one that was found, a file may have been named without its folder.
    const names = missing.slice(0, MOST_FILES);
    return listings.length === 0 && names.length > 0 ? glob(names) : { entries: withoutEmpty(listings, context) };
  }
  if (listings.length === 0) return glob(missing.length > 0 ? missing.slice(0, MOST_FILES) : ["*"]);
  if (!listings.some(({ input }) => input.pattern === "*")) return glob(["*"]);
  // Left to go on, it makes up a file to change.
  const isWithheld = paths.length === 0 && listings.some(({ result }) => textOf(result).includes("\n[Withheld "));
  if (isWithheld && missing.length === 0 && intent === "change") {
    const { ask, notes } = interview(context);
    const isNew = (await ask(kindOfChange(turn))) === "create";
    return { entries: notes, stop: isNew ? undefined : { outcome: "incomplete", reason: ALL_WITHHELD } };
  }
  if (paths.length === 0 || paths.length > MOST_CHOICES) return {};
  // What only looks like a file's name, such as a domain, may be meant to go into a file.
  const namesNewFile = kind !== "rename" && missing.some((name) => isOutputName(name) || name.startsWith("."));
  // A new file may need a source. The model would pick one whether or not it does.
  if (!namesNewFile) return choose(task, paths, context);
  const { entries = [], ...plan } = await byContent(task, paths, context, async (fits) => {
    const spoken = spokenOf(paths, withoutNames(turn.text, missing));
    return spoken.length > 0 ? spoken : paths.filter((path) => path === likelierFile(fits));
  });
  return { ...plan, entries: [...entries, ...withoutEmpty(listings, context)] };
}
