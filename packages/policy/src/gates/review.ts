import type { Extension } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { writtenBy } from "./changes.js";
import { gate } from "./gate.js";

const SEVERITY = /\bP[0-3]\b/;
const FILE = /[\p{L}\p{N}_-]\.[a-z][a-z\d]{0,5}\b|\b(Makefile|Dockerfile)\b/iu;
const NO_FINDINGS =
  /\bno (\w+ )?(findings|issues|problems|bugs|defects)\b|\bfound (nothing|none)\b|(문제|이슈|지적|결함|발견).{0,12}(없|않았|못했)/i;

/** A review rests on something that was read, and ranks its findings, each with its file. */
export function reviewGate(profileOf: ProfileOf): Extension {
  return gate("review", profileOf, ({ request, calls }, { text, outcome }) => {
    if (request.type !== "review" || outcome !== "done" || calls.some((call) => writtenBy(call).length > 0))
      return undefined;
    // With no call, it reviewed what the user pasted. With only refusals, it had nothing to review.
    if (calls.every(({ refused }) => refused)) return undefined;
    if (calls.every(({ failed, details }) => failed && details.exitCode === undefined)) {
      return { caveat: "The review rests on no file: every call failed." };
    }
    if (SEVERITY.test(text) ? FILE.test(text) : NO_FINDINGS.test(text)) return undefined;
    return {
      demand:
        "Give the review again as findings, worst first. Mark each P0 (critical), P1, P2 or P3 (minor), and name its " +
        'file and line. If there are none, say "No findings".',
    };
  });
}
