// docs/benchmarks.md holds each benchmark's tables between two marks, so that a run can replace them.
import { readFileSync, writeFileSync } from "node:fs";
import { at, run } from "../scripts/workspace.mjs";

const PAGE = "docs/benchmarks.md";
const CLOSING = "<!-- /bench -->";

const opening = (name: string): string => `<!-- bench: ${name} -->`;

export const marked = (name: string, tables: string): string => [opening(name), tables, CLOSING].join("\n\n");

export function writeToPage(name: string, tables: string): void {
  const page = readFileSync(at(PAGE), "utf8");
  const start = page.indexOf(opening(name));
  const end = page.indexOf(CLOSING, start);
  if (start < 0 || end < 0) throw new Error(`${PAGE} has no place for it. Add ${opening(name)} and ${CLOSING} there.`);
  writeFileSync(at(PAGE), page.slice(0, start) + marked(name, tables) + page.slice(end + CLOSING.length));
  run("biome", ["format", "--write", PAGE], { stdio: ["ignore", "ignore", 2] });
}
