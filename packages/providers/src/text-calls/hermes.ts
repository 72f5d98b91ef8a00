import { readJsonCall } from "./json-call.js";
import type { CallSyntax } from "./syntax.js";

const TAGS = ["tool_call", "tool_calls", "tools", "function", "function_call", "TOOLCALL"];
const END_TOKENS = ["<|im_end|>", "<|endoftext|>"];

/** Hermes and Qwen. Granite, Phi, LM Studio and others put the same JSON in wrappers of their own. */
export const hermes: CallSyntax = {
  openers: [...TAGS.map((tag) => `<${tag}>`), "<|tool_call|>", "[TOOL_REQUEST]", "<|action_start|>", "<|plugin|>"],
  closers: [...TAGS.map((tag) => `</${tag}>`), "<|/tool_call|>", "[END_TOOL_REQUEST]", "<|action_end|>", ...END_TOKENS],
  marks: ['{"name"'],
  lineMarks: () => ["{", "[", "functools["],
  read: readJsonCall,
  write: (name, input) => `<tool_call>\n${JSON.stringify({ name, arguments: input })}\n</tool_call>`,
};
