// Signs, in any language, that a model's work may not be what it says.
import { basename } from "node:path";
import { textOf } from "@keelson/core";
import { quotedIn } from "../request/named-paths.js";
import { wordsAdded, wordsOf } from "../request/words.js";
import { type Call, withoutLineNumbers } from "../turn/call.js";
import { editsOf } from "../turn/edits.js";
import { changesFiles, writtenBy } from "../turn/effect.js";
import { allCalls, ownWork, type Turn } from "../turn/turn.js";

/** The words that this turn's reads and searches of the files have shown, without the numbers of their lines. */
function wordsShown(turn: Turn, paths: readonly string[]): Set<string> {
  const reads = allCalls(turn).filter(
    ({ access, failed }) => !failed && access.reads.some((path) => paths.includes(path)),
  );
  const matches = turn.calls
    .flatMap(({ name, result }) => (name === "grep" ? textOf(result).split("\n") : []))
    .flatMap((line) => paths.flatMap((path) => (line.startsWith(`${path}:`) ? line.slice(path.length) : [])));
  const texts = [...reads.map(({ result }) => textOf(result)), ...matches];
  return new Set(texts.flatMap((text) => wordsOf(text.replace(/^(\d+\t|:\d+:)/gm, ""))));
}

/** The words that a change has brought into its file. */
function wordsWritten({ name, input: { path: _path, ...given } }: Call): string[] {
  if (name !== "file_edit") return wordsOf(JSON.stringify(given).replaceAll("\\n", " "));
  return editsOf(given).flatMap(({ old, fresh }) => wordsAdded(old, fresh));
}

/** Has the work had a use for the file? A command or a change has named it, or its words were written elsewhere. */
export function wasDrawnOn(turn: Turn, path: string): boolean {
  const shown = wordsShown(turn, [path]);
  return allCalls(turn).some((call) => {
    const { access, exitCode, result } = call;
    if (exitCode !== undefined) {
      return changesFiles(call) || [...access.commands, textOf(result)].some((text) => text.includes(basename(path)));
    }
    if (!changesFiles(call)) return false;
    const written = wordsWritten(call);
    const isCopied = written.length === 0 ? shown.size > 0 : written.some((word) => shown.has(word));
    return isCopied || access.reads.includes(path) || JSON.stringify(call.input).includes(basename(path));
  });
}

/** Does the file stand as the edited ones stood before? It then holds what they lost, or lacks what they were given. */
export function looksUnedited(turn: Turn, path: string): boolean {
  const lines = ownWork(turn).flatMap(({ diff = "" }) => diff.split("\n").slice(2));
  const marked = (mark: string): string[] => wordsOf(lines.filter((line) => line.startsWith(mark)).join(" "));
  const [before, after] = [new Set(marked("-")), new Set(marked("+"))];
  const lost = [...before].filter((word) => !after.has(word));
  const shown = wordsShown(turn, [path]);
  if (lost.length > 0) return lost.every((word) => shown.has(word));
  const asked = wordsOf(turn.text).filter((word) => after.has(word) && !before.has(word));
  return asked.some((word) => !shown.has(word));
}

/** An answer about a file draws on it. This reply does not, or it repeats a value of the request that the file lacks. */
export function straysFromFiles(turn: Turn, reply: string, paths: readonly string[]): boolean {
  const [shown, asked, said] = [wordsShown(turn, paths), wordsOf(turn.text), wordsOf(reply)];
  if (shown.size === 0) return false;
  const values = [...(turn.text.match(/\b\d+\b/g) ?? []), ...quotedIn(turn.text).flatMap(wordsOf)];
  const drawsOnFiles = said.some((word) => shown.has(word) && !asked.includes(word));
  const repeated = new Set([...said, ...(reply.match(/\d+/g) ?? [])]);
  return !drawsOnFiles || values.some((value) => repeated.has(value) && !shown.has(value));
}

/** Is the reply mostly lines of a file that was read, where a sentence was asked for? */
export function copiesFile(turn: Turn, reply: string): boolean {
  const shown = allCalls(turn).flatMap(({ result }) => withoutLineNumbers(textOf(result)).split("\n"));
  const lines = reply.split("\n").filter((line) => line.trim());
  return lines.filter((line) => shown.includes(line)).length > Math.max(1, lines.length / 2);
}

/** The files that this turn wrote, if each is now byte for byte as it was. */
export function revertedFiles(turn: Turn): string[] {
  const calls = allCalls(turn);
  const written = [...new Set(ownWork(turn).flatMap(writtenBy))];
  const isAsBefore = (path: string): boolean => {
    const first = calls.findIndex((call) => writtenBy(call).includes(path));
    const before = calls.slice(0, Math.max(0, first)).findLast(({ hashes }) => hashes[path])?.hashes[path];
    return before !== undefined && calls.findLast((call) => writtenBy(call).includes(path))?.hashes[path] === before;
  };
  return written.every(isAsBefore) ? written : [];
}
