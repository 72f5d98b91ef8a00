import { isToolResult, type Part, type ViewItem } from "@keelson/core";
import type { ResultLimits } from "../budgets.js";
import { itemTokens, partTokens } from "../tokens/estimate.js";
import { mapParts, payloadChars, shrinkPayload, shrinkToTokens } from "./parts.js";
import { evenShare } from "./text.js";

/** What is no longer than this is left alone, since its stub would save next to nothing. */
const SMALL_CHARS = 200;
const STUB_CHARS = 120;

type Ids = ReadonlySet<number>;

/** The budget is tried at every step, long before it is applied, so a part's last cut is remembered. */
const lastCuts = new WeakMap<Part, { limit: number; id: number; cut: Part }>();

function shrinkOnce(part: Part, limit: number, id: number): Part {
  if (payloadChars(part) <= limit) return part;
  const last = lastCuts.get(part);
  if (last?.limit === limit && last.id === id) return last.cut;
  const cut = shrinkPayload(part, limit, id);
  lastCuts.set(part, { limit, id, cut });
  return cut;
}

/** The tool-result budget: results and call arguments before `end` shrink, and the oldest become stubs. */
export function applyBudget(items: readonly ViewItem[], end: number, limits: ResultLimits, kept: Ids): ViewItem[] {
  const budgeted = [...items];
  let left = limits.totalChars;
  for (let index = end - 1; index >= 0; index--) {
    const item = items[index];
    if (!item || kept.has(item.id)) continue;
    budgeted[index] = mapParts(item, (part) => {
      const size = payloadChars(part);
      if (size <= Math.min(SMALL_CHARS, limits.resultChars)) return part;
      left -= Math.min(size, limits.resultChars);
      return shrinkOnce(part, left >= 0 ? limits.resultChars : Math.min(STUB_CHARS, limits.resultChars), item.id);
    });
  }
  return budgeted;
}

/** Holds each result from `start` on to `cap` estimated tokens. */
export function capResults(items: readonly ViewItem[], start: number, cap: number, kept: Ids): ViewItem[] {
  return items.map((item, index) =>
    index < start || item.message.role !== "tool" || kept.has(item.id)
      ? item
      : mapParts(item, (part) => shrinkToTokens(part, cap, item.id)),
  );
}

/** Clears all results but the latest `count` and those that the model has yet to see. */
export function clearResults(items: readonly ViewItem[], count: number, kept: Ids): ViewItem[] {
  const lastReply = items.findLastIndex(({ message }) => message.role === "assistant");
  let later = 0;
  return items
    .toReversed()
    .map((item, age) =>
      mapParts(item, (part) => {
        if (!isToolResult(part) || ++later <= count) return part;
        const stays = items.length - 1 - age > lastReply || kept.has(item.id) || payloadChars(part) <= SMALL_CHARS;
        return stays ? part : shrinkPayload(part, 0, item.id);
      }),
    )
    .reverse();
}

/** Cuts the largest parts from `start` on to one size, so that those items take about `room` estimated tokens. */
export function squeeze(items: readonly ViewItem[], start: number, room: number, kept: Ids): ViewItem[] {
  const open = items.slice(start).filter(({ id }) => !kept.has(id));
  const sizes = open.flatMap(({ message }) => message.content.map(partTokens));
  const frames = itemTokens(open) - sizes.reduce((total, size) => total + size, 0);
  const share = evenShare(sizes, room - frames);
  return items.map((item, index) =>
    index < start || kept.has(item.id) ? item : mapParts(item, (part) => shrinkToTokens(part, share, item.id)),
  );
}
