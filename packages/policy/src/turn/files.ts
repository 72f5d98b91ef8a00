import { foldLog, type Log, textOf } from "@keelson/core";
import { foundNothing } from "./call.js";
import { plainPath } from "./effect.js";
import { allCalls, type Turn } from "./turn.js";

/** Every file that a result of this conversation showed, whole or in part. */
const shownFiles = foldLog(
  () => new Set<string>(),
  (paths, entry) => {
    if (entry.type !== "message") return paths;
    for (const path of Object.keys(entry.details?.seen ?? {})) paths.add(plainPath(path));
    return paths;
  },
);

/** Has the model been shown the file, or had a tool work on it? A search that found nothing showed nothing. */
export function hasSeen(log: Log, path: string, turn: Turn): boolean {
  const name = plainPath(path);
  return (
    shownFiles(log).has(name) ||
    allCalls(turn).some(
      (call) =>
        (call.access.reads.some((read) => `/${read}`.endsWith(`/${name}`)) && !foundNothing(call)) ||
        (call.name === "grep" && textOf(call.result).includes(`${name}:`)),
    )
  );
}
