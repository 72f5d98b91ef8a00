import { isObject } from "../json.js";
import { type CallSyntax, matchAt, readArguments } from "./syntax.js";

const HEAD = /(?:call)?:([\w.-]+)(?=\{)/y;
const QUOTE = '<|"|>';

/** Gemma 4 and FunctionGemma: `call:name{key:value}`, with bare keys and a token in place of quotation marks. */
export const gemma: CallSyntax = {
  openers: ["<|tool_call>", "<start_function_call>"],
  closers: ["<tool_call|>", "<end_function_call>", "<|tool_response>", "<turn|>"],
  lineMarks: (name) => [`call:${name}{`],
  read(source, at) {
    const head = matchAt(HEAD, source.text, at);
    const found = head && readArguments(source, head.groups[0] ?? "", head.end);
    return found && { ...found, isBare: true };
  },
  write: (name, input) => `<|tool_call>call:${name}${gemmaValue(input)}<tool_call|>`,
};

function gemmaValue(value: unknown): string {
  if (typeof value === "string") return QUOTE + value + QUOTE;
  if (Array.isArray(value)) return `[${value.map(gemmaValue).join(",")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).map(([key, member]) => `${key}:${gemmaValue(member)}`);
  return `{${members.join(",")}}`;
}
