import type { Contestant } from "../contestant.js";
import { bare } from "./bare.js";
import { keelson } from "./keelson.js";
import { pi } from "./pi.js";

export const contestants: Record<string, Contestant> = {
  bare,
  keelson: keelson(),
  pi,
  // Each of these changes one default, to show whether it helps.
  "keelson-unforced": keelson({ steering: { tuning: { forceCalls: false } } }),
  "keelson-unsupervised": keelson({ steering: { tuning: { supervise: false } } }),
  "keelson-full-tools": keelson({ steering: { tuning: { leanTools: false } } }),
  "keelson-flattened": keelson({ profiles: [{ profile: { flatten: true, keepStructured: 0 } }] }),
  "keelson-unguided": keelson({ steering: { tuning: { guidance: false } } }),
};
