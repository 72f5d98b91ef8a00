/** A short prompt is mostly template, and says little about the tokenizer. This much agreement is assumed. */
const PRIOR_TOKENS = 300;
const SCALES = { least: 0.5, most: 4 };
/** No tokenizer is this much leaner than the estimate. Such a server reports only what it had not cached. */
const LEAST_CREDIBLE = 0.35;

const isCredible = (reported: number, estimated: number): boolean => reported > estimated * LEAST_CREDIBLE;

/** How many of the server's tokens one estimated token is worth. */
export function scaleOf(reported: number, estimated: number): number {
  return Math.min(SCALES.most, Math.max(SCALES.least, (reported + PRIOR_TOKENS) / (estimated + PRIOR_TOKENS)));
}

/** The size of a request. */
export interface Count {
  tokens: number;
  /** The share of `tokens` that no server has counted. */
  estimated: number;
  scale: number;
}

/** The size of a request that extends one which the server counted. Without an `anchor`, all of it is estimated. */
export function countFrom(estimate: number, scale: number, anchor?: { reported: number; estimate: number }): Count {
  if (!anchor || !isCredible(anchor.reported, anchor.estimate)) {
    const tokens = Math.ceil(estimate * scale);
    return { tokens, estimated: tokens, scale };
  }
  const measured = scaleOf(anchor.reported, anchor.estimate);
  const added = Math.ceil((estimate - anchor.estimate) * measured);
  return { tokens: anchor.reported + added, estimated: Math.max(0, added), scale: measured };
}
