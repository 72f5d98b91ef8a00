import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { type Entry, foldLog, isToolResult, type Log, type SetupContext } from "@keelson/core";
import { canonical } from "../disk/paths.js";

/** What the call behind a result entry read and wrote, as the model spelled it. */
export function pathsOf(entry: Entry): { reads: string[]; writes: string[]; failed: boolean } {
  if (entry.type !== "message") return { reads: [], writes: [], failed: false };
  const { access: { reads = [], writes = [] } = {}, details: { created = [] } = {}, message } = entry;
  const failed = message.content.some((part) => isToolResult(part) && part.isError);
  return { reads, writes: [...writes, ...created], failed };
}

const touchedPaths: (log: Log) => { known: Set<string>; inOrder: string[] } = foldLog(
  () => ({ known: new Set<string>(), inOrder: [] as string[] }),
  (state, entry) => {
    const { reads, writes } = pathsOf(entry);
    for (const path of [...reads, ...writes]) {
      if (!state.known.has(path)) state.inOrder.push(path);
      state.known.add(path);
    }
    return state;
  },
);

/** The real path of a file that a call named. A folder, or a path that cannot be followed, gives undefined. */
export async function locateFile({ workspace }: SetupContext, cwd: string, path: string): Promise<string | undefined> {
  const [located] = await Promise.allSettled([
    workspace.root ? workspace.locate(path).then((location) => location.path) : canonical(resolve(cwd, path)),
  ]);
  if (located.status === "rejected") return undefined;
  const [found] = await Promise.allSettled([stat(located.value)]);
  return found.status === "fulfilled" && found.value.isDirectory() ? undefined : located.value;
}

/** Each call gives the files that tools have touched since the call before, starting with the whole conversation. */
export function followTouchedFiles(cwd: string): (context: SetupContext) => Promise<string[]> {
  let seen = 0;
  return async (context) => {
    const paths = touchedPaths(context.log).inOrder.slice(seen);
    seen += paths.length;
    const files = await Promise.all(paths.map((path) => locateFile(context, cwd, path)));
    return files.filter((file) => file !== undefined);
  };
}
