import { oneLine } from "../../text/clip.js";
import type { Block, Turn } from "./turns.js";

/** For a terminal: each call and result takes one line. */
export function toText(title: string, byline: string, turns: readonly Turn[]): string {
  const write = (block: Block): string => {
    if (block.type === "image") return `  Image: ${block.mediaType}`;
    return block.type === "aside"
      ? `  ${oneLine(`${block.label}: ${block.text.slice(0, 500)}`, 110)}`
      : block.text.trim();
  };
  const body = turns.flatMap(({ id, speaker, blocks }) => [
    ...(speaker === "Tool" ? [] : [`\n[${id}] ${speaker}`]),
    ...blocks.map(write),
  ]);
  return `${[title, byline, ...body].join("\n")}\n`;
}
