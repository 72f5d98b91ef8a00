import type { Extension, PlannedCall, StepContext } from "@keelson/core";
import { isDocument } from "@keelson/node";
import type { ProfileOf } from "../profiles/profiles.js";
import { listed } from "../turn/nudge.js";
import { currentAttempt } from "./attempts.js";
import { findFiles, MOST_FILES } from "./find-files.js";
import { isTable, isWorkbook } from "./formats.js";
import { otherFiles } from "./other-files.js";
import { taskOf } from "./task.js";

/** At about three characters a token, the files may take a fifth of the window. */
const CHARS_PER_WINDOW_TOKEN = 0.6;
const MOST_CHARS = 20_000;
const CHARS_PER_LINE = 60;
/** A workbook's styles and theme, which hold no cells. */
const EMPTY_WORKBOOK_BYTES = 8000;

/** Reads that show as much of each file as its share allows. Of a large table, they show the columns and a few rows. */
async function readsOf(paths: readonly string[], { model, tools, workspace }: StepContext): Promise<PlannedCall[]> {
  const has = (name: string): boolean => tools.some((tool) => tool.name === name);
  const budget = Math.min(MOST_CHARS, (model.info.contextWindow ?? MOST_CHARS) * CHARS_PER_WINDOW_TOKEN);
  const share = Math.floor(budget / paths.length);
  const calls = paths.map(async (path): Promise<PlannedCall> => {
    const size = ((await workspace.stat(path))?.size ?? 0) - (isWorkbook(path) ? EMPTY_WORKBOOK_BYTES : 0);
    if (size > share && isTable(path) && has("sql")) return { name: "sql", input: { path } };
    if (isDocument(path)) return { name: "document_read", input: { path, max_chars: share } };
    return { name: "file_read", input: size > share ? { path, limit: Math.ceil(share / CHARS_PER_LINE) } : { path } };
  });
  return (await Promise.all(calls)).filter(({ name }) => has(name));
}

/** A weak model guesses at a file rather than read it, so the files of a request are read for it. */
export function opening(profileOf: ProfileOf): Extension {
  return {
    name: "guidance",
    async beforeStep(context) {
      if (!profileOf(context).guidance) return;
      const task = await taskOf(context);
      const { calls: made } = currentAttempt(task.turn);
      const reads = made.filter(({ origin, input }) => origin === "guidance" && input.path !== undefined);
      // Left to go on, a weak model makes up what the file holds.
      if (profileOf(context).supervise && reads.length > 0 && reads.every(({ refused }) => refused)) {
        return {
          stop: {
            outcome: "incomplete",
            reason: `Reading ${listed(reads.map(({ input }) => String(input.path)))} was not permitted.`,
          },
        };
      }
      if (reads.length > 0) {
        const { found = [], ...plan } = profileOf(context).supervise ? await otherFiles(task, context) : {};
        return found.length > 0 ? { ...plan, calls: await readsOf(found.slice(0, MOST_FILES), context) } : plan;
      }
      const { found = [], ...plan } = await findFiles(task, context);
      const paths = [...task.files, ...found].slice(0, MOST_FILES);
      // What the model has opened by itself needs no second showing.
      const isDue =
        task.files.length === 0 ||
        !made.some(({ origin, failed, name }) => origin === "model" && !failed && name.endsWith("_read"));
      return plan.calls || !isDue ? plan : { ...plan, calls: await readsOf(paths, context) };
    },
  };
}
