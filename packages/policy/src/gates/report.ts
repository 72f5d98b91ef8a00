import type { Extension } from "@keelson/core";
import type { Call } from "../turn/call.js";
import { listed } from "../turn/nudge.js";
import { turnOf } from "../turn/turn.js";
import { checksIn, writtenBy } from "./changes.js";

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
function factsOf(work: readonly Call[], words: typeof WORDS.english): string | undefined {
  const changed = [...new Set(work.flatMap(writtenBy))];
  // A check says nothing of what was changed after it.
  const later = work.slice(work.findLastIndex((call) => writtenBy(call).length > 0) + 1);
  const checks = [...checksIn(later)].map(([kind, passed]) => `${kind} ${passed ? words.passed : words.failed}`);
  const lines = [
    ...(changed.length > 0 ? [`- ${words.changed}: ${listed(changed, MOST_FILES)}`] : []),
    ...(checks.length > 0 ? [`- ${words.checked}: ${checks.join(", ")}`] : []),
  ];
  return lines.length > 0 ? [words.intro, ...lines].join("\n") : undefined;
}

/** Puts facts from the log in place of an empty answer, and tells the user of a failed change that was left so. */
export function reportGate(): Extension {
  return {
    name: "gate:report",
    beforeFinish({ outcome, text, caveats = [] }, { log }) {
      const { work, request } = turnOf(log);
      const facts =
        outcome === "empty" && !text.trim() && factsOf(work, request.isKorean ? WORDS.korean : WORDS.english);
      const last = work.findLast(({ access }) => access.writes.length > 0);
      const failure = last?.failed && `The last attempt to change ${listed(last.access.writes)} failed.`;
      return { ending: { ...(facts && { text: facts }), ...(failure && { caveats: [...caveats, failure] }) } };
    },
  };
}
