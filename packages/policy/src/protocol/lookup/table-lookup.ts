import { type Extension, type StepContext, type StepPlan, textOf } from "@keelson/core";
import type { ProfileOf } from "../../profiles/profiles.js";
import { interview } from "../../request/interview.js";
import { clipped, howToAnswer } from "../../request/questions.js";
import { isVisible, withdrawal } from "../../turn/call.js";
import { isTable } from "../formats.js";
import { asksOfTable, type Task, taskOf } from "../task.js";
import { countOrSum } from "./amounts.js";
import { tableIn } from "./columns.js";
import { asExtract, mayExtract } from "./extract.js";
import { LOOKUP, lookupForm } from "./form.js";
import { isInView, lookupCalls } from "./progress.js";
import { queryFor, quoted } from "./query.js";

/** The most that `sql` shows. */
const SCANNED_ROWS = 200;

/** Looks at the table's cells, has the model fill in the form, and runs its query. */
async function lookUp(task: Task, path: string, context: StepContext): Promise<StepPlan | undefined> {
  const { turn, intent } = task;
  const [scan] = lookupCalls(turn);
  const select = (query: string): StepPlan["calls"] => [{ name: "sql", input: { path, query } }];
  if (!scan) return { calls: select(`SELECT * FROM ${quoted(path)} LIMIT ${SCANNED_ROWS}`) };
  if (!isVisible(context.log, scan)) return undefined;

  const questions = interview(context);
  const table = scan.failed ? undefined : tableIn(textOf(scan.result), SCANNED_ROWS);
  const question = clipped(turn.text);
  const filled = table && (await questions.fill(lookupForm(table, question, intent === "change")));
  const lookup =
    filled &&
    (await (intent === "change" ? asExtract(filled, task, questions) : countOrSum(filled, table, question, questions)));
  const query = table && lookup && queryFor(lookup, table, path);
  // The cells were for the form alone, and may be more than the window holds.
  const spent = [scan];
  // Shown the other rows too, the model would copy some.
  if (intent === "change" && lookup?.find === "rows")
    spent.push(...turn.planned.filter(({ name }) => name.endsWith("_read")));
  return { entries: [...questions.notes, ...spent.map(withdrawal)], calls: query ? select(query) : undefined };
}

/** A weak model cannot count, add up or find the next row by reading. So its answer about a table comes from a query. */
export function tableLookup(profileOf: ProfileOf): Extension[] {
  const lookup: Extension = {
    name: LOOKUP,
    async beforeStep(context) {
      if (!profileOf(context).forceCalls || !context.tools.some(({ name }) => name === "sql")) return;
      const task = await taskOf(context);
      const { turn, intent, files } = task;
      const [path, ...others] = files;
      const isDue = (intent === "question" || mayExtract(task)) && turn.calls.length === 0 && others.length === 0;
      return isDue && path && isTable(path) ? lookUp(task, path, context) : undefined;
    },
  };
  const fallback: Extension = {
    name: "query-or-read",
    async beforeStep(context) {
      if (!profileOf(context).guidance) return;
      const { turn, files } = await taskOf(context);
      // A table that was too large to show can only be queried.
      const isShown = turn.planned.some(({ name, isPartial }) => name.endsWith("_read") && !isPartial);
      if (!isShown || !asksOfTable(turn, files) || isInView(turn)) return;
      const { ask, notes } = interview(context);
      await ask(howToAnswer(turn));
      return { entries: notes };
    },
  };
  return [lookup, fallback];
}
