// git shows files that no argument names, and as they once were, when they held other secrets than they do now.
import { existsSync } from "node:fs";
import { join } from "node:path";

const PATCH = /^diff --git "?\w\/(.+?)"? "?\w\/(.+?)"?\n(?:(?!diff --git |commit ).*\n?)*/gm;
/** A search's line: `path:text`, `path-12-text`, or either after `revision:`. */
const FOUND_LINE = /^([^\s:][^:\n]{0,300}?)(:|-\d+-)(?:([^\s:][^:\n]{0,300}?)(:|-\d+-))?.+/gm;
const WITHHELD = "withheld by the permission rules";

/** A command's output without the patches and the found lines of files that are denied or secret. */
export function withoutClosedFiles(output: string, root: string, withhold: (path: string) => boolean): string {
  // git's paths start at the repository, which may lie above the workspace.
  const isClosed = (path: string): boolean =>
    path.split("/").some((_, n, names) => withhold(join(root, ...names.slice(n))));
  return output
    .replace(PATCH, (patch, from: string, to: string) =>
      isClosed(from) || isClosed(to) ? `[The changes to ${to} are ${WITHHELD}.]\n` : patch,
    )
    .replace(FOUND_LINE, (line, first: string, mark: string, second?: string, secondMark?: string) => {
      if (withhold(join(root, first)) && existsSync(join(root, first))) return `${first}${mark}[${WITHHELD}]`;
      const isAtRevision = mark === ":" && second && !existsSync(join(root, first)) && withhold(join(root, second));
      return isAtRevision ? `${first}:${second}${secondMark}[${WITHHELD}]` : line;
    });
}
