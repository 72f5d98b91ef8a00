import { type CallSyntax, matchAt, readArguments } from "./syntax.js";

const HEAD = /([\w.-]+)(?:\[CALL_ID\]\w+)?(?:(\s*\[ARGS\])|(?=\s*\{))/y;

/** `[TOOL_CALLS]name[ARGS]{…}`. The older form is a JSON list behind the same token, which reads as Hermes does. */
export const mistral: CallSyntax = {
  openers: ["[TOOL_CALLS]"],
  closers: ["</s>"],
  lineMarks: (name) => [`${name}[ARGS]`, `${name}[CALL_ID]`, `${name}{`],
  read(source, at) {
    const head = matchAt(HEAD, source.text, at);
    const found = head && readArguments(source, head.groups[0] ?? "", head.end);
    return found && { ...found, isBare: !head.groups[1] };
  },
  write: (name, input) => `[TOOL_CALLS]${name}[ARGS]${JSON.stringify(input)}`,
};
