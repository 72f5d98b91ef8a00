import type { ModelError, NewEntry, StepContext } from "@keelson/core";
import { keptIds } from "../kept.js";
import { scaleOf } from "../tokens/calibration.js";
import { itemTokens } from "../tokens/estimate.js";
import { measure } from "./measure.js";
import { recordsOf, windowNote } from "./records.js";

/** The share of a refused request that the window is guessed to be, at the first refusal and at the second. */
const GUESSES = [0.75, 0.5];
/** The least by which an unexplained refusal shows the count to be short. */
const LEAST_CORRECTION = 1.15;
/** A guess is never so low that the part which cannot be cut would fill it. */
const LEAST_OVER_FIXED = 1.5;

/** The note that records what a refusal says about the window, and about how the server counts. */
export function learnFrom(error: ModelError, context: StepContext): NewEntry {
  const { log, model, runId, offeredTools, options } = context;
  const known = measure(context, offeredTools);
  const estimate = known.overhead + itemTokens(log.view);
  const output = options.maxOutputTokens;
  const stated = error.contextWindow || undefined;
  const common = { model: model.id, declared: model.info.contextWindow };

  // The prompt was at least so large that the output limit did not fit beside it.
  const least = stated ? (stated - (output ?? 0)) * LEAST_CORRECTION : 0;
  const isExplained = !stated || known.tokens + (output ?? 0) > stated;
  const tokens = error.inputTokens || (isExplained ? known.tokens : least);
  const scale = tokens === known.tokens ? known.scale : scaleOf(tokens, estimate);
  if (stated) {
    const promptFitted = output === undefined && (error.inputTokens || known.tokens) < stated;
    const needsOutputLimit = promptFitted || !!known.learned?.needsOutputLimit;
    return windowNote({ ...common, scale, contextWindow: stated, isGuess: false, needsOutputLimit });
  }

  const kept = keptIds(log.view, runId);
  const fixed = (known.overhead + itemTokens(log.view.filter(({ id }) => kept.has(id)))) * scale;
  const guess = Math.max(tokens * (GUESSES[recordsOf(log).overflows] ?? 1), fixed * LEAST_OVER_FIXED);
  const contextWindow = Math.ceil(Math.min(guess, known.contextWindow));
  return windowNote({ ...common, scale, contextWindow, isGuess: true, needsOutputLimit: false });
}
