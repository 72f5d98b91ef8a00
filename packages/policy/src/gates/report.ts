import type { Extension } from "@keelson/core";
import { changesFiles, type Effect, writtenBy } from "../turn/effect.js";
import { listed } from "../turn/nudge.js";
import { turnOf } from "../turn/turn.js";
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
function factsOf(work: readonly Effect[], words: typeof WORDS.english): string | undefined {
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

/** Puts facts from the log in place of an empty answer. */
export function reportGate(): Extension {
  return {
    name: "gate:report",
    beforeFinish({ outcome, text }, { log }) {
      const turn = turnOf(log);
      const words = /\p{sc=Hangul}/u.test(turn.text) ? WORDS.korean : WORDS.english;
      const facts = outcome === "empty" && !text.trim() && factsOf(turn.work, words);
      return facts ? { ending: { text: facts } } : undefined;
    },
  };
}
