import { resolve } from "node:path";
import type { Extension } from "@keelson/core";
import { type Call, onlyReads } from "../turn/call.js";
import { fileShownBy } from "../turn/commands.js";
import { loopGuard, trailing } from "./loop-guard.js";

const TIMES = 4;
const POSITION = /offset|page|^line|column|sheet|slide|range|cursor|start|section/i;

function pathOf(call: Call): string | undefined {
  const { reads, commands } = call.access;
  if (call.failed && call.exitCode === undefined) return undefined;
  if (onlyReads(call)) return reads.length === 1 ? reads[0] : undefined;
  return commands[0] && fileShownBy(commands[0]);
}

const positionOf = ({ input }: Call): string =>
  Object.entries(input)
    .filter(([key]) => POSITION.test(key))
    .join();

/** Does it show something new, from another place in the file than the call before? */
function pagesOn(call: Call, before?: Call): boolean {
  const position = positionOf(call);
  return call.isNew && position !== "" && (!before || position !== positionOf(before));
}

/** One file inspected again and again, by whatever tools. Paging on is progress, and so is searching a folder. */
export function repeatedPath(): Extension {
  return loopGuard("repeated-path", async (calls, { workspace }) => {
    const last = calls.at(-1);
    const path = last && pathOf(last);
    if (!path) return undefined;
    const place = resolve(workspace.root, path);
    const isOfPath = (call: Call): boolean => {
      const other = pathOf(call);
      return other !== undefined && resolve(workspace.root, other) === place;
    };
    const looks = trailing(calls, (call, index) => isOfPath(call) && !pagesOn(call, calls[index - 1]));
    if (looks.length < TIMES) return undefined;

    // A path that is closed to us, being outside the workspace, may be a folder too.
    const stat = await workspace.stat(path).catch(() => undefined);
    if (stat?.type !== "file") return undefined;
    return {
      calls: looks,
      fault: `inspected ${path} ${looks.length} times in a row`,
      advice: "Act on what you have seen of it, or look elsewhere.",
      grace: TIMES,
    };
  });
}
