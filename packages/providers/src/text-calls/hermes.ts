import { readJsonCall } from "./json-call.js";
import type { CallSyntax } from "./syntax.js";

/** Hermes and Qwen. Granite, Phi and others put the same JSON in wrappers of their own. */
export const hermes: CallSyntax = {
  openers: ["<tool_call>", "<tool_calls>", "<function_call>", "<|tool_call|>", "<TOOLCALL>"],
  closers: ["</tool_call>", "</tool_calls>", "</function_call>", "<|/tool_call|>", "</TOOLCALL>", "<|im_end|>"],
  marks: ['{"name"'],
  lineMarks: () => ["{", "["],
  read: readJsonCall,
  write: (name, input) => `<tool_call>\n${JSON.stringify({ name, arguments: input })}\n</tool_call>`,
};
