import { readFileSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";

/** In a git worktree, the folder of the original checkout that `folder` is a copy of. */
export function originalOf(folder: string, top = folder): string | undefined {
  const marker = statSync(join(top, ".git"), { throwIfNoEntry: false });
  if (!marker) return dirname(top) === top ? undefined : originalOf(folder, dirname(top));
  const pointer = marker.isFile() ? readFileSync(join(top, ".git"), "utf8") : "";
  const checkout = /^gitdir: (.*)[/\\]\.git[/\\]worktrees[/\\]/.exec(pointer)?.[1];
  return checkout && resolve(top, checkout, relative(top, folder));
}
