import { isToolResult, type Log, type Message, repairMessages, textMessage, type ViewItem } from "@keelson/core";
import { ASSUMED_WINDOW, budgetsFor, type ResultLimits } from "../budgets.js";
import { applyBudget } from "../cuts/results.js";
import { keptIds, stepStart } from "../kept.js";
import { isNote } from "../summary/memory.js";
import { estimateTokens, sum } from "../tokens/estimate.js";
import { type CompactionState, messagesOf, openState, viewOf } from "./history.js";

/** The argument of {@link buildQueryContext}. */
export interface QueryContextOptions extends Partial<ResultLimits> {
  instructions?: string;
  /** What {@link compactMessages} last returned for this history. A log holds its own boundaries. */
  state?: CompactionState;
  /** Scales the default limits down for a small window. */
  contextWindow?: number;
  /** What the model should know of the branch that it is on, such as what was tried on another. */
  branch?: string;
}

/** A view of a stored conversation, with its figures. Tokens are estimates, and include the instructions. */
export interface QueryContext {
  messages: Message[];
  messagesBefore: number;
  messagesAfter: number;
  tokensBefore: number;
  tokensAfter: number;
  /** The calls in the view, each with its result. */
  pairsKept: number;
  /** The results in the view that are shorter than the stored ones. */
  resultsCut: number;
}

/**
 * Builds a request from what is stored, with no model: the instructions, the boundary note that restores what was
 * compacted, and the later messages under the tool-result budget. The budget moves with each new message, which
 * breaks a prefix cache, so a loop of many steps is cheaper with {@link compactMessages}.
 */
export function buildQueryContext(stored: readonly Message[] | Log, options: QueryContextOptions = {}): QueryContext {
  const { instructions, state, branch, contextWindow = ASSUMED_WINDOW } = options;
  const limits = budgetsFor(contextWindow, options);
  const isLog = "view" in stored;
  const items = isLog ? stored.view : viewOf(stored, openState(state)).items;
  const originals = isLog
    ? stored.entries.map((entry) => (entry.type === "message" ? entry.message : undefined))
    : stored;

  const view = applyBudget(items, stepStart(items, items.length - limits.protectedMessages), limits, keptIds(items));
  const preamble = instructions ? [textMessage("system", instructions)] : [];
  const before = [...preamble, ...originals.filter((message) => message !== undefined)];
  const messages = repairMessages([...preamble, ...withBranch(view, branch)]);

  const resultsCut = sum(view, ({ id, message }) => {
    const isCut = (part: unknown, index: number): boolean => {
      const original = originals[id]?.content[index];
      return (
        part !== original && !!original && isToolResult(original) && JSON.stringify(part) !== JSON.stringify(original)
      );
    };
    return message.content.filter(isCut).length;
  });
  return {
    messages,
    messagesBefore: before.length,
    messagesAfter: messages.length,
    tokensBefore: estimateTokens(before),
    tokensAfter: estimateTokens(messages),
    pairsKept: sum(messages, ({ content }) => content.filter(isToolResult).length),
    resultsCut,
  };
}

/** The branch context joins the boundary note, or else comes first after the system messages. */
function withBranch(view: readonly ViewItem[], branch: string | undefined): Message[] {
  const messages = messagesOf(view);
  if (!branch?.trim()) return messages;
  const context = textMessage("user", `Branch context:\n${branch}`);
  const place = view.findLastIndex(isNote);
  const note = messages[place];
  if (note) return messages.with(place, { role: "user", content: [...note.content, ...context.content] });
  const first = messages.findIndex(({ role }) => role !== "system");
  return messages.toSpliced(first < 0 ? messages.length : first, 0, context);
}
