import type { Entry, ImagePart, Part } from "@keelson/core";

/** A piece of a message, as a reader sees it. */
export type Block =
  /** The model's Markdown. */
  | { type: "prose"; text: string }
  /** Text that is shown exactly as it is. */
  | { type: "plain"; text: string }
  /** A call, a result or an attachment. */
  | { type: "aside"; label: string; text: string }
  | ImagePart;

/** One message of a transcript. */
export interface Turn {
  /** The entry's id, at which the conversation can be forked. */
  id: number;
  speaker: "User" | "Assistant" | "Tool";
  blocks: Block[];
}

/** All that the user, the model and the tools said, compacted or not. Reasoning and extensions' messages are left out. */
export function turnsOf(entries: readonly Entry[]): Turn[] {
  return entries.flatMap((entry): Turn[] => {
    if (entry.type !== "message") return [];
    const { role, content } = entry.message;
    if (role !== "assistant" && role !== "tool" && entry.origin !== "user") return [];
    const speaker = role === "assistant" ? "Assistant" : role === "tool" ? "Tool" : "User";
    const blocks = content.flatMap((part) => blocksOf(part, role === "assistant" ? "prose" : "plain"));
    return blocks.length > 0 ? [{ id: entry.id, speaker, blocks }] : [];
  });
}

function blocksOf(part: Part, type: "prose" | "plain"): Block[] {
  switch (part.type) {
    case "text":
      return part.text.trim() ? [{ type, text: part.text }] : [];
    case "image":
      return [part];
    case "file":
      return [{ type: "aside", label: "Attachment", text: part.name ?? part.mediaType }];
    case "tool_call":
      return [{ type: "aside", label: `Call ${part.name}`, text: JSON.stringify(part.input, null, 2) }];
    case "invalid_call":
      return [{ type: "aside", label: `Invalid call ${part.name}`, text: part.rawInput }];
    case "tool_result": {
      const blocks = part.content.flatMap((inner) => blocksOf(inner, "plain"));
      const text = blocks.flatMap((block) => (block.type === "plain" ? block.text : [])).join("\n");
      const label = `${part.isError ? "Error from" : "Result of"} ${part.name}`;
      return [{ type: "aside", label, text }, ...blocks.filter((block) => block.type !== "plain")];
    }
    default:
      return [];
  }
}
