import { isCall, textOf } from "@keelson/core";
import { mapParts, shrinkToTokens } from "../cuts/parts.js";
import { applyBudget, squeeze } from "../cuts/results.js";
import { fitMemory } from "../summary/fit.js";
import { isNote } from "../summary/memory.js";
import { type Summary, summarize } from "../summary/summarize.js";
import { transcriptOf } from "../summary/transcript.js";
import { itemTokens } from "../tokens/estimate.js";
import { cuttableTokens, type Draft, fold, type Job, type Layout, oldItems } from "./draft.js";

/** A new note leaves some of its room free, so that later steps can be folded into it with no model. */
const NOTE_SHARE = 0.75;
const SNIPPED_SHARE_OF_WINDOW = 1 / 32;

/** Applies the tool-result budget, and cuts into the last step if that alone is too large. */
export function budgetStage({ items, memory }: Draft, job: Job, { recent, recentRoom }: Layout): Draft {
  const first = items.findIndex(({ id }) => recent.has(id));
  const start = first < 0 ? items.length : first;
  const spared = new Set([...job.kept, ...items.filter(isNote).map(({ id }) => id)]);
  return { items: squeeze(applyBudget(items, start, job.budgets, spared), start, recentRoom, spared), memory };
}

/** Folds old tool steps into the note, a line each, and snips long old text that is not the user's. */
export function foldStage(draft: Draft, job: Job, layout: Layout): Draft {
  const old = oldItems(draft, job, layout);
  const toolSteps = old.filter(({ message }) => message.role === "tool" || message.content.some(isCall));
  const folded = fold(draft, toolSteps, job);

  const snippable = new Set(old.filter((item) => item.origin !== "user" && !isNote(item)));
  const limit = (job.budgets.contextWindow * SNIPPED_SHARE_OF_WINDOW) / job.scale;
  const items = folded.items.map((item) =>
    snippable.has(item) ? mapParts(item, (part) => shrinkToTokens(part, limit, item.id)) : item,
  );
  return { ...folded, items };
}

/**
 * Replaces all that is old with a model's summary.
 *
 * @param source - The view before this compaction's cheaper stages, which is what the model gets to read.
 */
export async function summaryStage(
  draft: Draft,
  source: Draft,
  job: Job,
  layout: Layout,
): Promise<{ draft: Draft; summary?: Summary }> {
  const unread = oldItems(source, job, layout).filter((item) => !isNote(item));
  if (!job.summarizer || (unread.length === 0 && source.memory.steps.length === 0)) return { draft };

  const room = layout.oldRoom * NOTE_SHARE;
  const requests = draft.items.filter(({ id, origin }) => origin === "user" && job.kept.has(id));
  const summary = await summarize({
    ...job.summarizer,
    scale: job.scale,
    transcript: transcriptOf(source.memory, unread),
    previous: source.memory.summary,
    request: requests.map(({ message }) => textOf(message)).join("\n"),
    focus: job.focus,
    reserve: job.budgets.reserve,
    room,
    signal: job.signal,
  });
  const { text } = summary;
  if (text === undefined) return { draft, summary };

  const old = oldItems(draft, job, layout);
  const withSummary = fold(draft, old, job, (memory) => ({ ...memory, summary: text, steps: [] }));
  const withoutRequests = fold(draft, old, job, (memory) => ({ ...memory, summary: text, steps: [], requests: [] }));
  const fitted = fold(withSummary, withSummary.items.filter(isNote), job, (memory) => fitMemory(memory, room));
  // Judged before the summary is cut to size, or one that repeats its input would pass.
  const shrinks = [withoutRequests, fitted].every(({ items }) => itemTokens(items) < itemTokens(draft.items));
  if (shrinks) return { draft: fitted, summary };
  return { draft, summary: { ...summary, text: undefined, failure: "it was no shorter than what it replaces" } };
}

/** Needs no model and always fits: what is old goes into a note of a set size, then the latest steps, then the note. */
export function lastResortStage(draft: Draft, job: Job, layout: Layout): Draft {
  const foldAll = (recent: Layout["recent"]): Draft =>
    fold(draft, oldItems(draft, job, { ...layout, recent }), job, (memory) =>
      fitMemory(memory, layout.oldRoom * NOTE_SHARE),
    );
  const fits = ({ items }: Draft): boolean => cuttableTokens(items, job) <= layout.room;

  const withRecent = foldAll(layout.recent);
  if (fits(withRecent)) return withRecent;
  const bare = foldAll(new Set());
  return fits(bare) ? bare : { ...bare, items: bare.items.filter((item) => !isNote(item)) };
}
