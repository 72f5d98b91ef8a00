import type { Extension } from "@keelson/core";
import { type Call, onlyReads } from "../turn/call.js";
import { loopGuard, trailing } from "./loop-guard.js";

const TIMES = 4;
const POSITION = /offset|page|line|column|sheet|slide|range|cursor|start|section/i;

const pathOf = (call: Call): string | undefined =>
  onlyReads(call) && call.access.reads.length === 1 && !call.failed ? call.access.reads[0] : undefined;

const pagesOn = ({ input, isNew }: Call): boolean => isNew && Object.keys(input).some((key) => POSITION.test(key));

/** One file inspected again and again, by whatever tools. Paging on is progress, and so is searching a folder. */
export function repeatedPath(): Extension {
  return loopGuard("repeated-path", async (calls, { workspace }) => {
    const last = calls.at(-1);
    const path = last && pathOf(last);
    if (!path) return undefined;
    const looks = trailing(calls, (call) => pathOf(call) === path && !pagesOn(call));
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
