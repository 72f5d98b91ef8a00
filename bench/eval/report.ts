import { sumUsage } from "@keelson/core";
import { table } from "../markdown.js";
import type { Attempt } from "./attempt.js";

/** Two Markdown tables: the totals of each agent, and who solved what. */
export function report(results: Map<string, Attempt[]>): string {
  const totals = [...results].map(([agent, attempts]) => {
    const { inputTokens, outputTokens, cachedTokens } = sumUsage(attempts.map(({ usage }) => usage));
    const solved = `${attempts.filter((attempt) => attempt.solved).length} of ${attempts.length}`;
    const steps = attempts.reduce((sum, attempt) => sum + attempt.steps, 0);
    const cached =
      cachedTokens === undefined ? "not stated" : `${Math.round((100 * cachedTokens) / Math.max(inputTokens, 1))}%`;
    return [agent, solved, steps, inputTokens, cached, outputTokens];
  });
  const runs = [...results.values()];
  const byTask = (runs[0] ?? []).map(({ task }, index) => [
    task,
    ...runs.map((run) => (run[index]?.solved ? "yes" : run[index]?.timedOut ? "out of time" : "")),
  ]);
  return [
    table(["Agent", "Solved", "Steps", "Input tokens", "Cached", "Output tokens"], totals),
    table(["Task", ...results.keys()], byTask),
  ].join("\n\n");
}
