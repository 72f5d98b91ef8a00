import { resolve } from "node:path";
import type { CheckedCall } from "@keelson/core";
import { globMatcher } from "../project/globs.js";

/** Most skills were written for Claude Code, and name its tools. */
const ALIASES = new Map([
  ["read", ["file_read", "document_read"]],
  ["write", ["file_write"]],
  ["edit", ["file_edit"]],
  ["multiedit", ["file_edit"]],
  ["ls", ["glob"]],
  ["bash", ["process"]],
  ["todowrite", ["todo_write"]],
]);

/** What could hide another command, or a write, inside one that matches. */
const NESTED = /[`<>]|\$\(/;

/** Does one of a skill's `allowed-tools`, such as `grep` or `Bash(git diff:*)`, cover this call? */
export async function isAllowed(rules: readonly string[], call: CheckedCall, cwd: string): Promise<boolean> {
  const forTool = rules.flatMap((rule) => {
    const [, tool = "", pattern] = /^([^(]*)(?:\((.*)\))?$/.exec(rule) ?? [];
    const names = [tool, ...(ALIASES.get(tool.toLowerCase()) ?? [])];
    return names.some((name) => fits(name.toLowerCase(), call.name.toLowerCase())) ? [pattern?.trim() || "*"] : [];
  });
  if (forTool.length === 0 || forTool.includes("*")) return forTool.length > 0;

  const { commands = [], hosts = [], reads = [], writes = [] } = call.access ?? {};
  if (commands.length > 0) {
    const pieces = commands
      .flatMap((line) => line.replaceAll("2>&1", "").split(/[;&|\r\n]+/))
      .map((piece) => piece.trim());
    const patterns = forTool.flatMap((pattern) => [pattern.replace(/:\*$/, " *"), pattern.replace(/[: ]\*$/, "")]);
    return pieces.every((piece) => !piece || (!NESTED.test(piece) && patterns.some((pattern) => fits(pattern, piece))));
  }
  if (hosts.length > 0)
    return hosts.every((host) => forTool.some((pattern) => fits(pattern.replace(/^domain:/, ""), host)));
  const matches = await globMatcher(forTool, cwd);
  const paths = [...reads, ...writes];
  return paths.length > 0 && paths.every((path) => matches(resolve(cwd, path)));
}

/** Matches text against a pattern in which `*` stands for anything. */
function fits(pattern: string, text: string): boolean {
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop();
  if (last === undefined) return text === first;
  let at = text.startsWith(first) ? first.length : -1;
  for (const piece of middle) at = at < 0 || !text.includes(piece, at) ? -1 : text.indexOf(piece, at) + piece.length;
  return at >= 0 && text.slice(at).endsWith(last);
}
