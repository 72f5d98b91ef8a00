import type { Count } from "./tokens/calibration.js";

/** How much of old results and old call arguments stays. */
export interface ResultLimits {
  /** How many of the latest messages stay whole. The default is 8. */
  protectedMessages: number;
  /** The most characters of one. The default is 900. */
  resultChars: number;
  /** The most characters of all, newest first. The rest become stubs. The default is 7,500. */
  totalChars: number;
}

/** What a window allows, in tokens. */
export interface Budgets extends ResultLimits {
  contextWindow: number;
  /** Held back for a summary. */
  reserve: number;
  /** A request larger than this is compacted. */
  trigger: number;
  /** The most that one result may take as it arrives. */
  resultCap: number;
}

/** What changes the budgets. */
export interface BudgetOptions extends Partial<ResultLimits> {
  /** Compact at this percentage of the window less the reserve, from 50 to 95. The default is 80. */
  threshold?: number;
}

const DEFAULT_LIMITS: ResultLimits = { protectedMessages: 8, resultChars: 900, totalChars: 7500 };
/** Stands in until a server says otherwise, so that a run on an unknown model stays bounded. */
export const ASSUMED_WINDOW = 128_000;
/** Below this window, the limits in characters shrink with it. */
const FULL_LIMITS_WINDOW = 32_000;
const LEAST_RESULT_CHARS = 400;

/** The budgets of a window. It throws a `RangeError` for a setting that is out of range. */
export function budgetsFor(contextWindow: number, options: BudgetOptions = {}): Budgets {
  const share = Math.min(1, contextWindow / FULL_LIMITS_WINDOW);
  const {
    threshold = 80,
    protectedMessages = DEFAULT_LIMITS.protectedMessages,
    resultChars = Math.max(LEAST_RESULT_CHARS, Math.floor(DEFAULT_LIMITS.resultChars * share)),
    totalChars = Math.floor(DEFAULT_LIMITS.totalChars * share),
  } = options;
  check(contextWindow >= 1 && Number.isFinite(contextWindow), "contextWindow", contextWindow, "a number of tokens");
  check(threshold >= 50 && threshold <= 95, "threshold", threshold, "a percentage from 50 to 95");
  const limits = { protectedMessages, resultChars, totalChars };
  for (const [name, value] of Object.entries(limits)) {
    check(Number.isInteger(value) && value >= 0, name, value, "a whole number, 0 or more");
  }

  const eighth = Math.floor(contextWindow / 8);
  const reserve = Math.min(eighth, 20_000);
  const rest = contextWindow - reserve;
  const trigger = Math.min(Math.floor((rest * threshold) / 100), rest - Math.min(eighth, 13_000));
  return { ...limits, contextWindow, reserve, trigger, resultCap: Math.floor(contextWindow / 4) };
}

function check(holds: boolean, name: string, value: number, wanted: string): void {
  if (!holds) throw new RangeError(`Compaction's ${name} is ${value}, but it must be ${wanted}.`);
}

/** The least room for a reply that is worth asking for. */
export const leastOutput = (contextWindow: number): number => Math.ceil(Math.min(contextWindow / 16, 4096));

/** The trigger, lifted where what cannot be cut would leave no room to work below it. */
export function limitFor({ trigger, contextWindow }: Budgets, fixedTokens: number): number {
  return Math.max(trigger, Math.min(fixedTokens + contextWindow / 5, contextWindow - leastOutput(contextWindow)));
}

/** The largest output limit that a server will accept, allowing for error in the estimated share of the prompt. */
export function outputRoom(contextWindow: number, { tokens, estimated }: Omit<Count, "scale">): number {
  const left = contextWindow - tokens;
  const doubt = estimated * 0.4 + contextWindow / 64;
  return Math.max(1, Math.floor(Math.max(left - doubt, left / 3)));
}
