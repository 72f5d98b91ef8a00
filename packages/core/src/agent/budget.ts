import type { NewEntry } from "../log/entry.js";
import type { Log } from "../log/log.js";
import type { Model } from "../model/model.js";
import type { Reply } from "../model/reply.js";
import { sumUsage, type Usage, withCost } from "../model/usage.js";
import type { Ending } from "./events.js";
import { runState } from "./run-state.js";

/**
 * The ending of a run that has reached its budget, or undefined while it may go on.
 *
 * @param unlogged - What has been spent for the run that its log does not count yet, such as by subagents.
 */
export function overBudget(log: Log, unlogged: readonly Usage[] = []): Ending | undefined {
  const { usage, terms } = runState(log);
  const { tokens = Number.POSITIVE_INFINITY, usd = Number.POSITIVE_INFINITY } = terms.budget ?? {};
  const { inputTokens, outputTokens, cost = 0 } = sumUsage([usage, ...unlogged]);
  const spent = inputTokens + outputTokens;
  if (spent < tokens && cost < usd) return undefined;
  const figures = spent < tokens ? `$${cost.toFixed(4)} of its budget of $${usd}` : `${spent} of its ${tokens} tokens`;
  return { outcome: "over_budget", reason: `The run has spent ${figures}.` };
}

const BYTES_PER_TOKEN = 4;

const isUnreported = ({ inputTokens, outputTokens }: Usage): boolean => inputTokens + outputTokens === 0;

function estimateTokens(value: unknown): number {
  // An attachment's base64 says little of what it costs.
  const text = JSON.stringify(value, (key, inner) => (key === "data" ? undefined : inner));
  return Math.ceil(new TextEncoder().encode(text).length / BYTES_PER_TOKEN);
}

/** A budget must run out on a server that reports no usage too, so there the log gets an estimate. */
export function estimatedUsage(log: Log, model: Model, request: unknown, { usage, message }: Reply): NewEntry[] {
  if (!runState(log).terms.budget || !isUnreported(usage)) return [];
  const estimate = { inputTokens: estimateTokens(request), outputTokens: estimateTokens(message) };
  return [{ type: "note", key: "usage_estimate", usage: withCost(estimate, model.info.prices) }];
}

/** Some servers state a cost themselves, so only a reply shows whether dollars can be counted. */
export function checkPriced(log: Log, model: Model, { usage }: Reply): void {
  if (runState(log).terms.budget?.usd === undefined || usage.cost !== undefined) return;
  throw new Error(`A budget in dollars needs prices, and ${model.id} has none. Give it prices, or budget in tokens.`);
}
