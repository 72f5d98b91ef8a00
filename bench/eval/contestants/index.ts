import type { Contestant } from "../contestant.js";
import { keelson } from "./keelson.js";
import { pi } from "./pi.js";
import { script } from "./script.js";

const tuned = (tuning: object): Contestant => keelson({ steering: { tuning } });

export const contestants: Record<string, Contestant> = {
  direct: script("direct.ts"),
  bare: script("bare.ts"),
  keelson: keelson(),
  pi,
  // Each of these changes one default, to show whether it helps.
  "keelson-unforced": tuned({ forceCalls: false }),
  "keelson-unsupervised": tuned({ supervise: false }),
  "keelson-full-tools": tuned({ leanTools: false }),
  "keelson-unguided": tuned({ guidance: false }),
};
