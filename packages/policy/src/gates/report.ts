import type { Extension } from "@keelson/core";
import { isPlanning } from "../modes/plan.js";
import { changesFiles, type Deed, writtenBy } from "../turn/deed.js";
import { listed } from "../turn/nudge.js";
import { type Turn, turnOf } from "../turn/turn.js";
import { checksIn } from "./changes.js";

const WORDS = {
  english: {
    intro: "The model gave no report. The log shows:",
    changed: "Changed",
    checked: "Checked",
    passed: "passed",
    failed: "failed",
  },
  korean: {
    intro: "모델이 보고를 남기지 않았습니다. 기록된 내용:",
    changed: "변경",
    checked: "확인",
    passed: "통과",
    failed: "실패",
  },
};
const MOST_FILES = 20;

/** What the log proves, or nothing if it proves no work. */
function factsOf(work: readonly Deed[], words: typeof WORDS.english): string | undefined {
  const changed = [...new Set(work.flatMap(writtenBy))];
  // A check says nothing of what was changed after it.
  const later = work.slice(work.findLastIndex(changesFiles) + 1);
  const checks = [...checksIn(later)].map(([kind, passed]) => `${kind} ${passed ? words.passed : words.failed}`);
  const lines = [
    ...(changed.length > 0 ? [`- ${words.changed}: ${listed(changed, MOST_FILES)}`] : []),
    ...(checks.length > 0 ? [`- ${words.checked}: ${checks.join(", ")}`] : []),
  ];
  return lines.length > 0 ? [words.intro, ...lines].join("\n") : undefined;
}

/** A change that was tried and never made, which a reply may well pass over. */
function unmadeChange({ work, request }: Turn): string | undefined {
  const last = work.findLast(({ targets }) => targets.length > 0);
  if (last) return last.failed ? `The last attempt to change ${listed(last.targets)} failed.` : undefined;

  const refused = [...new Set(work.filter(({ refused }) => refused).map(({ name }) => name))];
  const wantsEdit = request.needsAction && request.type !== "review" && request.documents.length === 0;
  if (!wantsEdit || refused.length === 0 || work.some(({ ranProgram }) => ranProgram)) return undefined;
  return `No file was changed: ${listed(refused)} was not permitted.`;
}

/** Puts facts from the log in place of an empty answer, and tells the user of a change that was never made. */
export function reportGate(): Extension {
  return {
    name: "gate:report",
    beforeFinish({ outcome, text, caveats = [] }, { log }) {
      const turn = turnOf(log);
      const words = turn.request.isKorean ? WORDS.korean : WORDS.english;
      const facts = outcome === "empty" && !text.trim() && factsOf(turn.work, words);
      const unmade = !isPlanning(log) && unmadeChange(turn);
      return { ending: { ...(facts && { text: facts }), ...(unmade && { caveats: [...caveats, unmade] }) } };
    },
  };
}
