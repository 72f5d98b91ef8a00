import type MarkdownIt from "markdown-it";

export async function markdownParser(options: { html?: boolean; breaks?: boolean } = {}): Promise<MarkdownIt> {
  const { default: Parser } = await import("markdown-it");
  return new Parser(options);
}

/** A code block that the text cannot end. */
export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}
