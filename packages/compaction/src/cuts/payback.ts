import type { Prices, ViewItem } from "@keelson/core";
import { messageTokens } from "../tokens/estimate.js";

const DEFAULT_WEIGHTS = { cached: 0.1, fresh: 1.25 };

/**
 * Has carrying what a cut would remove cost more by now than sending the changed suffix afresh would? Waiting until
 * then is the ski-rental rule: it never pays much more than twice what foresight would.
 *
 * @param end - Where the protected messages begin. A message has been cuttable since it fell behind them.
 * @param stepsSinceCut - Nothing has been cuttable for longer than this.
 */
export function cutPaysBack(
  before: readonly ViewItem[],
  after: readonly ViewItem[],
  { end, stepsSinceCut, prices }: { end: number; stepsSinceCut: number; prices?: Prices },
): boolean {
  const { cached, fresh } = weightsOf(prices);
  let carried = 0;
  let suffix = 0;
  let changedSuffix = 0;
  let age = 0;
  for (let index = before.length - 1; index >= 0; index--) {
    const [old, cut] = [before[index]?.message, after[index]?.message];
    if (!old || !cut) continue;
    suffix += messageTokens(cut);
    if (old !== cut) {
      carried += (messageTokens(old) - messageTokens(cut)) * Math.min(age, stepsSinceCut);
      changedSuffix = suffix;
    }
    if (index < end && old.role === "assistant") age++;
  }
  return carried * cached > changedSuffix * (fresh - cached);
}

/** Prices that name no cache price may only be incomplete, and a model that is free still takes time. */
function weightsOf(prices: Prices | undefined): typeof DEFAULT_WEIGHTS {
  if (!prices?.input || prices.cacheRead === undefined) return DEFAULT_WEIGHTS;
  return { cached: prices.cacheRead, fresh: prices.cacheWrite ?? prices.input };
}
