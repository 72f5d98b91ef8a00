import { sumUsage } from "@keelson/core";
import { type Cell, table } from "../markdown.js";
import type { Attempt } from "./attempt.js";

const share = (attempts: Attempt[], test: (attempt: Attempt) => boolean): string =>
  `${attempts.filter(test).length} of ${attempts.length}`;

function totals(attempts: Attempt[]): Cell[] {
  const { inputTokens, outputTokens, cachedTokens = 0 } = sumUsage(attempts.map(({ usage }) => usage));
  const solved = attempts.filter((attempt) => attempt.solved).length;
  const seconds = attempts.reduce((sum, attempt) => sum + attempt.seconds, 0);
  const changes = attempts.filter(({ needsChange }) => needsChange);
  return [
    share(attempts, (attempt) => attempt.solved),
    share(changes, (attempt) => attempt.outcome === "done" && !attempt.solved),
    solved > 0 ? Math.round(seconds / solved) : "",
    inputTokens - cachedTokens,
    outputTokens,
  ];
}

const TOTALS = ["Solved", "Changes wrongly done", "Seconds per solved task", "Uncached input", "Output tokens"];

/** Two Markdown tables: the totals of each agent, by kind of task and in all, and who solved what. */
export function report(results: Map<string, Attempt[]>): string {
  const rows = [...results].flatMap(([agent, attempts]) => {
    const kinds = [...new Set(attempts.map(({ kind }) => kind))];
    const byKind = kinds.map((kind) => [agent, kind, ...totals(attempts.filter((each) => each.kind === kind))]);
    return kinds.length > 1 ? [...byKind, [agent, "all", ...totals(attempts)]] : byKind;
  });
  const runs = [...results.values()];
  const byTask = (runs[0] ?? []).map(({ task }, index) => [
    task,
    ...runs.map((run) => (run[index]?.solved ? "yes" : `no (${run[index]?.outcome})`)),
  ]);
  return [table(["Agent", "Tasks", ...TOTALS], rows), table(["Task", ...results.keys()], byTask)].join("\n\n");
}
