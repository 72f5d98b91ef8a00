import type { PermissionOptions, PermissionRules } from "./options.js";
import { matchesWildcard } from "./wildcard.js";

export type Effect = "allow" | "ask" | "deny";
export type Layer = "managed" | "user" | "project";
export type Kind = "read" | "write" | "command" | "host" | "unsandboxed";

export interface Rule {
  /** As it was written. */
  text: string;
  effect: Effect;
  layer: Layer;
  /** The tools that it binds, as a wildcard. */
  tool: string;
  /** The kind of access that its pattern describes. Without one, it is tried on every kind. */
  kind?: Kind;
  /** Without one, the rule is about the tool as a whole. */
  pattern?: string;
}

/** Before a pattern, these words name a kind of access, so the rule binds every tool that declares such access. */
const KINDS = new Map<string, Kind>([
  ["file_read", "read"],
  ["file_edit", "write"],
  ["file_write", "write"],
  ["process", "command"],
  ["host", "host"],
  ["unsandboxed", "unsandboxed"],
]);

export function parseRule(written: string, effect: Effect, layer: Layer): Rule {
  const text = written.trim();
  const [, name, inner] = /^([\w*-]+)\s*(?:\((.*)\))?$/s.exec(text) ?? [];
  const pattern = inner?.trim().normalize();
  if (!name || pattern === "") {
    throw new Error(
      `"${text}" in the ${layer} ${effect} list is not a rule. ` +
        "Write a tool's name, with or without a pattern: process(git status*), file_edit(src/**) or mcp__github__*.",
    );
  }
  const tool = name.toLowerCase();
  const kind = pattern ? KINDS.get(tool) : undefined;
  return { text, effect, layer, tool: kind ? "*" : tool, kind, pattern };
}

/** The rules of all layers. Every one is checked, even those that do not count yet. */
export function parseRules({ managed = {}, project = {}, ...user }: PermissionOptions): Rule[] {
  const parse = (rules: PermissionRules, layer: Layer): Rule[] =>
    (["deny", "ask", "allow"] as const).flatMap(
      (effect) => rules[effect]?.map((text) => parseRule(text, effect, layer)) ?? [],
    );
  const fromProject = parse(project, "project").filter(({ effect }) => project.trusted || effect !== "allow");
  return [...parse(managed, "managed"), ...parse(user, "user"), ...fromProject];
}

export const bindsTool = (rule: Rule, name: string): boolean => matchesWildcard(rule.tool, name.toLowerCase());

/**
 * Is the rule's pattern about this kind of access? What may not be read may not be changed either, since an edit or
 * a move shows the content. What may be changed may be read.
 */
export function concerns(rule: Rule, kind: Kind): rule is Rule & { pattern: string } {
  if (rule.pattern === undefined) return false;
  if (rule.kind === undefined || rule.kind === kind) return true;
  return rule.effect === "allow" ? rule.kind === "write" && kind === "read" : rule.kind === "read" && kind === "write";
}
