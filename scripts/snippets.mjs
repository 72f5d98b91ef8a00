// Keeps each marked snippet in the docs equal to the file that it names.
// Usage: node scripts/snippets.mjs [--write] [PAGE_OR_FOLDER...]
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parseArgs } from "node:util";
import { at, packages, root } from "./workspace.mjs";

/** A marker on a line of its own, and the fenced block after it, if there is one. */
const SNIPPET = /^<!-- example: (\S+) -->$(?:(\n+)(`{3,})(\w*)\n[\s\S]*?^\3$)?/gm;

const { values, positionals } = parseArgs({ options: { write: { type: "boolean" } }, allowPositionals: true });
const usual = ["README.md", "docs", ...packages.map((folder) => join(folder, "README.md"))];
const paths = positionals.length > 0 ? positionals : usual.map((path) => at(path)).filter(existsSync);

for (const page of paths.flatMap(pagesAt)) {
  const text = read(page);
  const refreshed = text.replace(SNIPPET, (snippet, file, gap, fence, language) => {
    if (!fence) return fail(page, `the marker for ${file} needs a fenced block after it.`, snippet);
    if (!existsSync(at(file))) return fail(page, `${file} does not exist.`, snippet);
    const current = `<!-- example: ${file} -->${gap}${fenced(read(at(file)), language)}`;
    if (values.write || current === snippet) return current;
    return fail(page, `the snippet differs from ${file}. Run: node scripts/snippets.mjs --write`, snippet);
  });
  if (refreshed === text) continue;
  writeFileSync(page, refreshed);
  console.log(`Refreshed ${relative(root, page)}`);
}

/** @param {string} path @returns {string[]} */
function pagesAt(path) {
  if (!statSync(path).isDirectory()) return path.endsWith(".md") ? [path] : [];
  const names = readdirSync(path).filter((name) => name !== "node_modules" && !name.startsWith("."));
  return names.flatMap((name) => pagesAt(join(path, name)));
}

/** @param {string} file */
function read(file) {
  return readFileSync(file, "utf8").replaceAll("\r\n", "\n");
}

/** The fence is longer than any inside the code. @param {string} code @param {string} language */
function fenced(code, language) {
  const longest = Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${code.trimEnd()}\n${fence}`;
}

/** Reports a snippet, and leaves it as it is. @param {string} page @param {string} problem @param {string} snippet */
function fail(page, problem, snippet) {
  console.error(`${relative(root, page)}: ${problem}`);
  process.exitCode = 1;
  return snippet;
}
