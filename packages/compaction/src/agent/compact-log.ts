import type { AgentContext, Model, NewEntry } from "@keelson/core";
import { type BudgetOptions, budgetsFor, leastOutput } from "../budgets.js";
import { keptIds } from "../kept.js";
import type { Job } from "../stages/draft.js";
import { type CompactionReport, compactView, misfit, type Situation } from "../stages/pipeline.js";
import { memoryIn } from "../summary/memory.js";
import { entriesFor } from "./entries.js";
import { type Measure, measure } from "./measure.js";
import { recordsOf } from "./records.js";

/** The settings of compaction. */
export interface CompactionOptions extends BudgetOptions {
  /** Writes the summaries. The default is the agent's model. */
  summaryModel?: Model;
}

/** A manual compaction keeps only the last exchange whole, since its point is to make room. */
const MANUALLY_PROTECTED = 2;

/**
 * Summarises a conversation now, giving most room to `focus`. Use it as
 * `agent.append((context) => compactNow(context, { focus }))`. If it is cancelled, nothing changes.
 */
export async function compactNow(
  context: AgentContext,
  options: CompactionOptions & { focus?: string } = {},
): Promise<NewEntry[]> {
  await context.model.discover?.(context.signal);
  const settings = { ...options, protectedMessages: options.protectedMessages ?? MANUALLY_PROTECTED };
  return (await compactLog(context, measure(context), settings, "manual")).entries;
}

/** Runs the stages over a conversation's view, and tells the app. */
export async function compactLog(
  context: AgentContext,
  size: Measure,
  options: CompactionOptions & { focus?: string },
  demand?: Situation["demand"],
): Promise<{ entries: NewEntry[]; report: CompactionReport }> {
  const { log, model, runId, signal } = context;
  const { contextWindow, overhead, scale, tokens } = size;
  const { summaryModel = model, focus } = options;
  const { memory, stepsSinceCut, summaryWait, lastReplyTime } = recordsOf(log);
  if (summaryModel !== model) await summaryModel.discover?.(signal);

  const job: Job = {
    budgets: budgetsFor(contextWindow, options),
    overhead,
    scale,
    isCalibrated: size.estimated < tokens && !demand,
    kept: keptIds(log.view, runId),
    accessOf(id) {
      const entry = log.entries[id];
      return entry?.type === "message" ? entry.access : undefined;
    },
    summarizer: {
      model: summaryModel,
      contextWindow: (summaryModel !== model && summaryModel.info.contextWindow) || contextWindow,
    },
    focus,
    signal,
  };
  if (size.isWindowKnown && demand !== "manual" && tokens > job.budgets.trigger) {
    // A close call is left to the server, which counts exactly.
    const error = misfit(log.view, job, contextWindow - (demand ? leastOutput(contextWindow) : 0));
    if (error) throw error;
  }

  const compacted = await compactView({ items: log.view, memory: memoryIn(log.view, memory) }, job, {
    prices: model.info.prices,
    idle: model.info.idle,
    idleMinutes: lastReplyTime && (Date.now() - lastReplyTime) / 60_000,
    tokens,
    stepsSinceCut,
    summaryWait,
    demand,
    onStart: (reason) => context.emit("compaction.started", { reason, tokensBefore: tokens }),
  });
  signal.throwIfAborted();

  const { report } = compacted;
  if (report.summaryFailure) context.warn(`A summary of the conversation was not used: ${report.summaryFailure}.`);
  if (report.reason) context.emit("compaction.completed", report);
  return { entries: entriesFor(log.view, compacted), report };
}
