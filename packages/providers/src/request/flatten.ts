import { isCall, type Message, type Part, safeCutPoint, textOf } from "@keelson/core";
import { inputOf } from "../convert/parts.js";
import { byIdentity } from "../memo.js";
import type { CallSyntax } from "../text-calls/syntax.js";
import { text } from "./content.js";
import { joinWhere } from "./turns.js";

/** The boundary moves by this many messages at once, so the prompt cache is lost only once in as many. */
const BLOCK = 16;

const flattenerFor = byIdentity((syntax: CallSyntax) =>
  byIdentity((message: Message): Message => {
    if (message.role !== "tool" && !message.content.some(isCall)) return message;
    const content = message.content.flatMap((part): Part[] => {
      if (isCall(part)) return [text(syntax.write(part.name, inputOf(part), part.id))];
      if (part.type !== "tool_result") return [part];
      // A file that holds the end tag must not be able to speak as the user.
      const said = textOf(part).replaceAll("</tool_response>", "<\\/tool_response>");
      const head = `${part.isError ? "Error from" : "Result of"} ${part.name}:`;
      return [
        text(`<tool_response>\n${head}\n${said}\n</tool_response>`),
        ...part.content.filter(({ type }) => type !== "text"),
      ];
    });
    return { role: message.role === "tool" ? "user" : message.role, content };
  }),
);

/** Writes calls and results as text, all but those of at least the latest `keep` messages. No pair is split. */
export function flatten(messages: readonly Message[], keep: number, syntax: CallSyntax): Message[] {
  const blocks = Math.floor((messages.length - keep) / BLOCK);
  const boundary = keep === 0 ? messages.length : safeCutPoint(messages, blocks * BLOCK);
  const older = messages.slice(0, boundary).map(flattenerFor(syntax));
  return [
    ...joinWhere(older, (first, second) => first.role === "user" && second.role === "user"),
    ...messages.slice(boundary),
  ];
}
