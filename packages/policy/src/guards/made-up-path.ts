import type { Extension, Workspace } from "@keelson/core";
import { plainPath } from "../turn/effect.js";
import { nudge } from "../turn/nudge.js";
import { lastBatch, remarksOf, turnOf } from "../turn/turn.js";

const NAME = "made-up-path";
const MOST_HINTS = 2;
const MOST_FOLDERS = 8;
const ABSOLUTE = /^(\/|~\/|[a-z]:\/)/i;

/** The longest end of a path outside the workspace that names a file in it. */
async function namesake(path: string, workspace: Workspace): Promise<string | undefined> {
  if (!ABSOLUTE.test(path) || path.startsWith(`${plainPath(workspace.root)}/`)) return undefined;
  const names = path.split("/").slice(1).slice(-MOST_FOLDERS);
  for (const end of names.map((_, index) => names.slice(index).join("/"))) {
    // What we may not look at is no candidate.
    const found = await workspace.stat(end).catch(() => undefined);
    if (found?.type === "file") return end;
  }
  return undefined;
}

/** A small model puts a folder that it has dreamt up, such as `/home/user`, before a file's name. */
export function madeUpPath(): Extension {
  return {
    name: NAME,
    async beforeStep({ log, workspace }) {
      const turn = turnOf(log);
      if (remarksOf(turn, NAME).length >= MOST_HINTS) return;
      for (const { failed, input } of lastBatch(turn)) {
        const meant = failed && typeof input.path === "string" && (await namesake(plainPath(input.path), workspace));
        if (meant) return { entries: [nudge(turn, `If you meant the workspace's file, use the path "${meant}".`)] };
      }
      return undefined;
    },
  };
}
