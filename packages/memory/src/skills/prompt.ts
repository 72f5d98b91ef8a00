import type { Skill } from "./load.js";

/** The skill that a prompt from {@link skillPrompt} loads. */
export const skillNamedIn = (prompt: string): string | undefined => /^<skill name="([^"]+)">/.exec(prompt)?.[1];

export function skillText(skill: Skill, body = skill.body): string {
  const limit = skill.allowedTools
    ? `\nUntil you answer this request, use only: ${skill.allowedTools.join(", ")}.`
    : "";
  return `<skill name="${skill.name}">\n${body}\n\nThis skill's files are in ${skill.folder}.${limit}\n</skill>`;
}

/**
 * The input for a run in which the user calls a skill by name. The skill counts as loaded, so its `allowed-tools`
 * hold. `request` takes the place of `$ARGUMENTS`, or follows the skill where it has none.
 */
export function skillPrompt(skill: Skill, request = ""): string {
  const text = skillText(skill, skill.body.split("$ARGUMENTS").join(request));
  return `${text}\n\n${(!skill.body.includes("$ARGUMENTS") && request) || "Follow this skill now."}`;
}
