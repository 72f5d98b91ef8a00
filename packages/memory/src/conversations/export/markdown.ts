import { fenced, markdownParser } from "../../text/markdown.js";
import type { Block, Turn } from "./turns.js";

const literal = (text: string): string => text.replaceAll(/\s+/g, " ").replaceAll(/[\\`*<[\]&#~|]|\b_|_\b/g, "\\$&");

export async function toMarkdown(title: string, byline: string, turns: readonly Turn[]): Promise<string> {
  const parser = await markdownParser({ html: true });

  /** It runs nothing, fetches nothing, and leaves no code block open to swallow what follows. */
  function isContained(text: string): boolean {
    const tokens = parser.parse(`${text}\n\n---`, {});
    const all = tokens.flatMap((token) => [token, ...(token.children ?? [])]);
    return tokens.at(-1)?.type === "hr" && !all.some(({ type }) => type.startsWith("html_") || type === "image");
  }

  function write(block: Block): string {
    if (block.type === "image") return `(Image: ${literal(block.mediaType)})`;
    if (block.type === "aside") return `**${literal(block.label.trim())}**\n\n${fenced(block.text)}`;
    return block.type === "prose" && isContained(block.text) ? block.text.trim() : fenced(block.text);
  }

  const body = turns.flatMap(({ id, speaker, blocks }) => [
    ...(speaker === "Tool" ? [] : [`## ${speaker} (${id})`]),
    ...blocks.map(write),
  ]);
  return `${[`# ${literal(title)}`, literal(byline), ...body].join("\n\n")}\n`;
}
