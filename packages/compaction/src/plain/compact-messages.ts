import { type Message, type ModelInfo, repairMessages, type ToolDefinition } from "@keelson/core";
import type { CompactionOptions } from "../agent/compact-log.js";
import { budgetsFor, outputRoom } from "../budgets.js";
import { keptIds } from "../kept.js";
import type { Job } from "../stages/draft.js";
import { type CompactionReport, compactView, misfit } from "../stages/pipeline.js";
import { countFrom } from "../tokens/calibration.js";
import { estimateTokens, itemTokens } from "../tokens/estimate.js";
import { type CompactionState, messagesOf, openState, type StateV1, viewOf } from "./history.js";

/** The argument of {@link compactMessages}. Without a `summaryModel`, the summary stage is skipped. */
export interface CompactMessagesOptions extends CompactionOptions, Pick<ModelInfo, "prices" | "idle"> {
  contextWindow: number;
  /** The tools that the request will describe. */
  tools?: readonly ToolDefinition[];
  /** What the last call returned. With it, earlier cuts stay as they are, and so the prefix cache holds. */
  state?: CompactionState;
  /** The prompt tokens that the server reported for the messages that came with `state`. */
  inputTokens?: number;
  /** How long ago the last request was. */
  idleMinutes?: number;
  /** Summarises now, whatever the size, giving most room to this. It may be empty. */
  focus?: string;
  signal?: AbortSignal;
}

/** What to send, and what was done to get there. */
export interface CompactedMessages extends CompactionReport {
  messages: Message[];
  /** The most that the request's output limit may be. */
  maxOutputTokens: number;
  state: CompactionState;
}

/**
 * Fits a history into a window, and leaves the history as it is. Call it before each request of your own loop. System
 * messages and the last user message survive word for word: if they cannot fit, it rejects with `context_overflow`.
 */
export async function compactMessages(
  history: readonly Message[],
  options: CompactMessagesOptions,
): Promise<CompactedMessages> {
  const { contextWindow, tools, inputTokens, summaryModel: model, focus, signal } = options;
  const state = openState(options.state);
  const budgets = budgetsFor(contextWindow, options);
  const view = viewOf(history, state);
  const overhead = estimateTokens([], tools);
  const anchor = state && inputTokens ? { reported: inputTokens, estimate: state.estimate } : undefined;
  const { tokens, estimated, scale } = countFrom(overhead + itemTokens(view.items), state?.scale ?? 1, anchor);

  const summarizer = model && { model, contextWindow: model.info.contextWindow ?? contextWindow };
  const isCalibrated = estimated < tokens;
  const job: Job = { budgets, overhead, scale, isCalibrated, kept: keptIds(view.items), summarizer, focus, signal };
  const error = misfit(view.items, job);
  if (error) throw error;

  const steps = history.slice(state?.seen).filter(({ role }) => role === "assistant").length;
  const stepsSinceCut = (state?.stepsSinceCut ?? 0) + steps;
  const wait = Math.max(0, (state?.summaryWait ?? 0) - steps);
  const { prices, idle, idleMinutes } = options;
  const demand = focus === undefined ? undefined : "manual";
  const situation = { prices, idle, idleMinutes, tokens, stepsSinceCut, summaryWait: wait, demand } as const;
  const { draft, report, summaryWait = wait } = await compactView(view, job, situation);

  const { tokensAfter, reason } = report;
  const next: StateV1 = {
    version: 1,
    view: draft,
    seen: history.length,
    estimate: overhead + itemTokens(draft.items),
    scale,
    stepsSinceCut: reason ? 0 : stepsSinceCut,
    summaryWait,
  };
  return {
    ...report,
    messages: repairMessages(messagesOf(draft.items)),
    maxOutputTokens: outputRoom(contextWindow, {
      tokens: tokensAfter,
      estimated: reason ? tokensAfter : Math.min(tokensAfter, estimated),
    }),
    state: next,
  };
}
