import { type AgentContext, isCall, type Part, type Usage, type ViewItem } from "@keelson/core";
import { type BudgetOptions, budgetsFor } from "../budgets.js";
import { isNote } from "../summary/memory.js";
import { messageTokens, partTokens, sum, toolTokens } from "../tokens/estimate.js";
import { measure } from "./measure.js";
import { recordsOf } from "./records.js";

/** What fills the window, in tokens, and what compaction has saved. */
export interface ContextBreakdown {
  /** Absent while neither the model nor an overflow error has told it. */
  contextWindow?: number;
  /** The size of the next request. */
  tokens: number;
  /** The size at which it would be compacted. */
  trigger: number;
  /** Shares of `tokens`, which add up to it. */
  parts: Record<Share, number>;
  /** `tokens` is all that cuts have taken from the view, and `usage` is what summaries cost. */
  saved: { tokens: number; compactions: number; summaries: number; usage: Usage };
}

type Share =
  "instructions" | "tools" | "summary" | "pinned" | "user" | "assistant" | "calls" | "results" | "attachments";

/** Measures a conversation for display. Between runs, get a context from `agent.append`, and return nothing. */
export function contextBreakdown(context: AgentContext, options: BudgetOptions = {}): ContextBreakdown {
  const { tokens, overhead, tools, contextWindow, isWindowKnown, learned } = measure(context);
  const definitions = sum(tools, toolTokens);
  const empty = { summary: 0, pinned: 0, user: 0, assistant: 0, calls: 0, results: 0, attachments: 0 };
  const parts: ContextBreakdown["parts"] = { instructions: overhead - definitions, tools: definitions, ...empty };
  for (const item of context.log.view) {
    const { content } = item.message;
    const frame = (messageTokens(item.message) - sum(content, partTokens)) / content.length;
    for (const part of content) parts[shareOf(item, part)] += partTokens(part) + frame;
  }

  // Each share is rounded with all those before it, so that no token is lost to rounding.
  const estimate = sum(Object.values(parts), (share) => share) || 1;
  let [estimated, given] = [0, 0];
  for (const share of Object.keys(parts) as Share[]) {
    estimated += parts[share];
    parts[share] = Math.round((estimated * tokens) / estimate) - given;
    given += parts[share];
  }

  const { tokensSaved, ...totals } = recordsOf(context.log).totals;
  return {
    contextWindow: isWindowKnown || learned ? contextWindow : undefined,
    tokens,
    trigger: budgetsFor(contextWindow, options).trigger,
    parts,
    saved: { tokens: tokensSaved, ...totals },
  };
}

function shareOf(item: ViewItem, part: Part): Share {
  const { role } = item.message;
  if (isNote(item)) return "summary";
  if (item.pin !== undefined) return "pinned";
  if (part.type === "image" || part.type === "file") return "attachments";
  if (isCall(part)) return "calls";
  return role === "tool" ? "results" : role === "system" ? "instructions" : role;
}
