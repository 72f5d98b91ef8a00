// Of two changes, a weak model makes one and reports both. It cannot be asked, since it would say the same again.
import { isDrafted } from "../protocol/draft/drafting.js";
import type { Task } from "../protocol/task.js";
import { piecesIn, unmadeParts } from "../request/parts.js";
import { wordsAdded } from "../request/words.js";
import { checkRuns } from "../turn/checks.js";
import { rewordingsOf } from "../turn/edits.js";
import { changesFiles } from "../turn/effect.js";
import { listed } from "../turn/nudge.js";
import { unwrittenValues } from "./values.js";

/** "Turn it off" is taken for a removal. */
const SWITCHED_OFF = /^(false|off)$/;

/** What the request asks for and the edits lack. A check is the better judge, and other calls cannot be judged. */
export function shortfallOf({ turn, kind, parts, unchanged }: Task): string | undefined {
  const changes = turn.calls.filter(changesFiles);
  const onlyMoves = changes.length > 0 && changes.every(({ name }) => name === "file_manage");
  if (onlyMoves && parts.length > changes.length) {
    return "The request asks for more than a file to be moved or deleted, and nothing else was done.";
  }
  const calls = changes.map(rewordingsOf);
  if (checkRuns(turn).length + unchanged.length > 0 || calls.some(({ length }) => length === 0)) return undefined;
  const edits = calls.flat();
  const unmade = unmadeParts(parts, edits).map(({ text }) => `"${text}"`);
  if (unmade.length > 0) return `No change was made for ${listed(unmade)}.`;
  const addsWords = ({ old, fresh }: (typeof edits)[number]): boolean =>
    wordsAdded(old, fresh).some((word) => !SWITCHED_OFF.test(word));
  // Where one thing was asked for, a draft has settled with the line in view whether it must go.
  const isSettled = piecesIn(turn).length === 1 && changes.every(isDrafted);
  if (kind === "remove" && edits.every(addsWords) && !isSettled) {
    return "The request asks for something to be removed, and nothing was.";
  }
  return unwrittenValues(turn)[0];
}
