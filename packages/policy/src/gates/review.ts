import { type Entry, type Extension, isToolResult, textOf } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { classifyRequest } from "../request/classify.js";
import { allCalls, hasChanged } from "../turn/turn.js";
import { gate } from "./gate.js";

const SEVERITY = /\bP[0-3]\b/;
const FILE_NAME = /(?<![\p{L}\p{N}_-])[\p{L}\p{N}_-]+\.[a-z][a-z\d]{0,5}\b|\b(Makefile|Dockerfile)\b/giu;
const NO_FINDINGS =
  /\bno (\w+ )?(findings|issues|problems|bugs|defects)\b|\bfound (nothing|none)\b|(문제|이슈|지적|결함|발견).{0,12}(없|않았|못했)/i;

const FORM =
  "as findings, worst first. Mark each P0 (critical), P1, P2 or P3 (minor), and name its file and line. If there " +
  'are none, say "No findings".';

const hasResult = (entry: Entry): boolean =>
  entry.type === "message" && entry.message.content.some((part) => isToolResult(part) && !part.isError);

/** Does the review name a file that the user or a tool has named? One that only the model names may be made up. */
function citesKnownFile(review: string, entries: readonly Entry[]): boolean {
  const cited = [...new Set(review.normalize("NFC").match(FILE_NAME))];
  return entries.some((entry) => {
    if (entry.type !== "message" || entry.origin === "model") return false;
    const { message, access } = entry;
    const results = message.content.filter(isToolResult).map(textOf);
    const shown = [textOf(message), ...results, ...(access?.reads ?? []), ...(access?.commands ?? [])];
    const text = shown.join("\n").normalize("NFC");
    return cited.some((name) => text.includes(name));
  });
}

/** A review rests on something that was read, and ranks its findings, each with its file. */
export function reviewGate(profileOf: ProfileOf): Extension {
  return gate("gate:review", "review", profileOf, ({ turn, result: { text, outcome }, log, offeredTools }) => {
    const [calls, { hasMaterial }] = [allCalls(turn), turn];
    if (classifyRequest(turn.text).type !== "review" || outcome !== "done" || hasChanged(turn)) return undefined;
    // It reviewed what the user pasted, or was allowed nothing to review.
    const hadNoFile =
      calls.length === 0 ? hasMaterial || offeredTools.length === 0 : calls.every(({ refused }) => refused);
    if (hadNoFile) return undefined;
    if (calls.length > 0 && calls.every(({ failed, exitCode }) => failed && exitCode === undefined)) {
      return { caveat: "The review rests on no file: every call failed." };
    }

    const hasForm = SEVERITY.test(text) ? citesKnownFile(text, log.entries) : NO_FINDINGS.test(text);
    if (calls.length > 0 || log.entries.some(hasResult)) {
      return hasForm ? undefined : { demand: `Give the review again ${FORM}` };
    }
    return {
      demand: hasForm ? undefined : `Read what you are to review. Then give the review ${FORM}`,
      caveat: "The review rests on no file: none was read.",
    };
  });
}
