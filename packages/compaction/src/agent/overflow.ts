import type { ModelError, NewEntry, StepContext } from "@keelson/core";
import { keptIds } from "../kept.js";
import { scaleOf } from "../tokens/calibration.js";
import { itemTokens } from "../tokens/estimate.js";
import { type Measure, measure } from "./measure.js";
import { type Learned, recordsOf, windowNote } from "./records.js";

/** The share of a refused request that the window is guessed to be, at the first refusal and at the second. */
const GUESS = { first: 0.75, second: 0.5 };
/** A third refusal would end the run, so the last retry is cut to what nearly any server takes. */
const SAFE_WINDOW = 4096;
/** The least by which an unexplained refusal shows the count to be short. */
const LEAST_CORRECTION = 1.15;
/** A guess is never so low that the part which cannot be cut would fill it. */
const LEAST_OVER_FIXED = 1.5;

type Window = Pick<Learned, "contextWindow" | "retryWindow" | "isGuess" | "needsOutputLimit">;

/**
 * The note that records what a refusal says about the window, and about how the server counts.
 *
 * @param declared - The window that the model had before any refusal, and so will have again after a restart.
 */
export function learnFrom(error: ModelError, context: StepContext, declared: number | undefined): NewEntry {
  const { log, model, offeredTools, options } = context;
  const known = measure(context, offeredTools);
  const output = options.maxOutputTokens;
  const stated = error.contextWindow;
  const counted = isOnlyBound(error, output) ? undefined : error.inputTokens;

  // If our count says that it fitted, the prompt was at least so large that the output limit did not fit beside it.
  const left = stated ? stated - (output ?? 0) : 0;
  const tokens = counted || (known.tokens > left ? known.tokens : left * LEAST_CORRECTION);
  const scale = tokens === known.tokens ? known.scale : scaleOf(tokens, known.overhead + itemTokens(log.view));

  const window = stated
    ? statedWindow(stated, output === undefined && (error.inputTokens || known.tokens) < stated, known)
    : guessedWindow({ ...known, tokens, scale }, context);
  return windowNote({ model: model.id, declared, scale, ...window });
}

/** vLLM stops counting where the window ends, so the size that it names may be far below the prompt's. */
function isOnlyBound({ contextWindow = 0, inputTokens = 0 }: ModelError, output = 0): boolean {
  return [contextWindow, contextWindow - output].some((room) => inputTokens === room || inputTokens === room + 1);
}

function statedWindow(contextWindow: number, promptFitted: boolean, { learned }: Measure): Window {
  return { contextWindow, isGuess: false, needsOutputLimit: promptFitted || !!learned?.needsOutputLimit };
}

function guessedWindow(refused: Measure, context: StepContext): Window {
  const { log, model, runId, options } = context;
  const kept = keptIds(log.view, runId);
  const fixed = (refused.overhead + itemTokens(log.view.filter(({ id }) => kept.has(id)))) * refused.scale;
  const bounded = (guess: number, most: number): number =>
    Math.ceil(Math.min(Math.max(guess, fixed * LEAST_OVER_FIXED), most));

  // An output limit that outweighs the prompt is the likelier cause, and the prompt alone would give far too low a guess.
  const output = options.maxOutputTokens ?? model.info.maxOutputTokens ?? 0;
  const size = refused.tokens + (output > refused.tokens ? output : 0);
  const isFirst = recordsOf(log).overflows === 0;
  const contextWindow = bounded(size * (isFirst ? GUESS.first : GUESS.second), refused.contextWindow);
  const retryWindow = isFirst ? undefined : bounded(Math.max(SAFE_WINDOW, largestAccepted(context)), contextWindow);
  return { contextWindow, retryWindow, isGuess: true, needsOutputLimit: false };
}

const largestAccepted = ({ log, model }: StepContext): number =>
  log.entries.reduce((most, entry) => {
    const isReply = entry.type === "message" && entry.model === model.id;
    return isReply ? Math.max(most, entry.usage?.inputTokens ?? 0) : most;
  }, 0);
