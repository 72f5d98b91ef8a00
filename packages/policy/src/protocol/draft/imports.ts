// A weak model cannot tell which import is unused, and removes one that the file needs.
import { isSource } from "../../gates/changes.js";
import { kindOf, type LineChange } from "./line-changes.js";
import type { Order } from "./order.js";
import { piecesOf } from "./swap.js";

/** What stands after Python's `import`, or before JavaScript's `from` or `= require`. */
const IMPORTED = /^import (.+) from ["']|^(?:from \S+ )?import ([\w ,.]+)$|^(?:const|let|var) (.+) = require\(/;

/** The names that an import brings into its file. */
function namesIn(line = ""): string[] {
  const list = IMPORTED.exec(line.trimEnd())?.slice(1).find(Boolean) ?? "";
  return list.split(",").flatMap((entry) => /(\w+)[\w.]*\W*$/.exec(entry)?.[1] ?? []);
}

/** An import that is in use goes only if the request names it. Otherwise the unused one is meant, if there is just one. */
export function withoutUsedImport(changes: LineChange[], { path, lines, text }: Order): LineChange[] {
  const [change, ...others] = changes;
  if (!change || others.length > 0 || kindOf(change) !== "remove" || !isSource(path)) return changes;
  const used = new Set(lines.filter((line) => namesIn(line).length === 0).flatMap(piecesOf));
  const isNeeded = (at: number): boolean => namesIn(lines[at]).some((name) => used.has(name));
  if (!isNeeded(change.at) || namesIn(lines[change.at]).some((name) => piecesOf(text).includes(name))) return changes;
  const unused = [...lines.keys()].filter((at) => namesIn(lines[at]).length > 0 && !isNeeded(at));
  return unused.length === 1 ? unused.map((at) => ({ ...change, at })) : [];
}
