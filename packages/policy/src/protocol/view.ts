// The conversation as a weak model reads it best: files in plain code blocks, and the request last.
import {
  isCall,
  isToolCall,
  isToolResult,
  type Message,
  type Part,
  type ToolCallPart,
  type ToolResultPart,
  textMessage,
  textOf,
} from "@keelson/core";
import { withoutLineNumbers } from "../turn/call.js";
import { editsOf } from "../turn/edits.js";
import { plainPath } from "../turn/effect.js";

const FAILURE_CHARS = 500;
const LONG_QUOTE_CHARS = 200;

/** A text under its heading, as a user would paste it. */
export const block = (heading: string, text: string): string => `${heading}:\n\`\`\`\n${text.trimEnd()}\n\`\`\``;

export interface ViewOptions {
  /** Is this the id of a call whose result is to be shown as pasted text? */
  isPasted(callId: string): boolean;
  /** What to make of the instructions. */
  instructions(whole: string): string;
  root: string;
  /** The user's request. */
  request: string;
  /** Comes last, unless the request does. */
  reminder: string;
}

/** A result, without what a weak model has no use for. */
export function shortened(result: ToolResultPart, root: string): string {
  const text = textOf(result);
  if (result.name === "file_read") return withoutLineNumbers(text);
  // The model wrote the change, and needs no diff of it.
  if (result.name === "file_edit" && !result.isError) return text.slice(0, text.indexOf("\n"));
  if (result.name !== "process" || !result.isError) return text;
  const output = root ? text.replaceAll(`${root}/`, "") : text;
  return output.length > FAILURE_CHARS
    ? `…${output.slice(output.indexOf("\n", output.length - FAILURE_CHARS))}`
    : output;
}

/** A rewritten function is quoted in its edit as it was, which the model has read already. */
function withoutOldText(message: Message): Message {
  const content = message.content.map((part) => {
    if (!isToolCall(part) || String(part.input.old_string).length < LONG_QUOTE_CHARS) return part;
    const { old_string: _quoted, ...input } = part.input;
    return { ...part, input };
  });
  return content.every((part, at) => part === message.content[at]) ? message : { ...message, content };
}

/** What a call that was made for the model has shown, as if the user had pasted it. */
function pasted({ name, input }: ToolCallPart, result: ToolResultPart, options: ViewOptions): Part[] {
  const heading =
    name === "glob"
      ? "Files"
      : input.query || !input.path
        ? `Output of ${input.query ?? input.command ?? name}`
        : input.path;
  const text = block(String(heading), shortened(result, options.root));
  return [{ type: "text", text }, ...result.content.filter(({ type }) => type !== "text")];
}

export function plainView(messages: readonly Message[], options: ViewOptions): Message[] {
  const calls = new Map(messages.flatMap(({ content }) => content.filter(isToolCall).map((call) => [call.id, call])));
  const view: Message[] = [];
  let request: Message | undefined;
  for (const message of messages) {
    const [result] = message.content.filter(isToolResult);
    const call = result && options.isPasted(result.callId) ? calls.get(result.callId) : undefined;
    if (message.role === "system") view.push(textMessage("system", options.instructions(textOf(message))));
    else if (result && call) {
      const shown: Message = { role: "user", content: pasted(call, result, options) };
      view.splice(view.at(-1) === request ? -1 : view.length, 0, shown);
    } else if (result) {
      const content = [
        { type: "text" as const, text: shortened(result, options.root) },
        ...result.content.filter(({ type }) => type !== "text"),
      ];
      view.push({ role: "tool", content: [{ ...result, content }] });
    } else if (!message.content.some((part) => isCall(part) && options.isPasted(part.id))) {
      if (message.role === "user" && textOf(message) === options.request) request = message;
      view.push(withoutOldText(message));
    }
  }
  if (view.at(-1) === request) return view;
  return [...view, textMessage("user", options.reminder)];
}

/** A text file as the model knows it: as it was last read or written, with the edits since. */
export function knownText(messages: readonly Message[], path: string): string | undefined {
  const parts = messages.flatMap(({ content }) => content);
  const results = new Map(parts.filter(isToolResult).map((result) => [result.callId, result]));
  let text: string | undefined;
  for (const { id, name, input } of parts.filter(isToolCall)) {
    const result = results.get(id);
    if (!result || result.isError || plainPath(String(input.path)) !== plainPath(path)) continue;
    if (name === "file_read") text = withoutLineNumbers(textOf(result));
    // A page's header or footer is no place in the body.
    if (name === "document_read") text = textOf(result).replace(/^> Page (header|footer)\b.*$/gm, "");
    // It shows only the places that changed, and rows may have moved.
    if (name === "document_edit" && JSON.stringify(input).match(/"op":"(insert|delete|move)"/)) text = undefined;
    if (name === "file_write") text = String(input.content);
    for (const { old, fresh, isEverywhere } of name === "file_edit" ? editsOf(input) : []) {
      text = isEverywhere ? text?.replaceAll(old, () => fresh) : text?.replace(old, () => fresh);
    }
  }
  return text;
}
