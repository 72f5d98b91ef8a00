import { type CallSyntax, matchAt, readArguments } from "./syntax.js";

const HEAD = /([\w.-]+)(?:(?::\d+)?\s*<\|tool_call_argument_begin\|>|:\d+\s*(?=\{))/y;

/** Kimi K2, whose call id holds the tool's name. */
export const kimi: CallSyntax = {
  openers: ["<|tool_calls_section_begin|>", "<|tool_call_section_begin|>", "<|tool_call_begin|>"],
  closers: ["<|tool_call_end|>", "<|tool_calls_section_end|>", "<|tool_call_section_end|>"],
  lineMarks: (name) => [`functions.${name}:`],
  read(source, at) {
    const head = matchAt(HEAD, source.text, at);
    return head && readArguments(source, head.groups[0] ?? "", head.end);
  },
  write: (name, input, id) =>
    `<|tool_calls_section_begin|><|tool_call_begin|>functions.${name}:${/:(\d+)$/.exec(id)?.[1] ?? 0}` +
    `<|tool_call_argument_begin|>${JSON.stringify(input)}<|tool_call_end|><|tool_calls_section_end|>`,
};
