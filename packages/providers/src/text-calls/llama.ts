import { type CallSyntax, matchAt, readArguments } from "./syntax.js";

const HEAD = /<function=([\w.-]+)[>,(="]{0,2}(?=\s*\{)/y;

/** Llama 3: JSON behind the python tag or bare, which reads as Hermes does, or `<function=NAME>{…}</function>`. */
export const llama: CallSyntax = {
  openers: ["<|python_tag|>"],
  closers: ["<|eom_id|>", "<|eot_id|>"],
  marks: ["<function="],
  read(source, at) {
    const head = matchAt(HEAD, source.text, at);
    return head && readArguments(source, head.groups[0] ?? "", head.end);
  },
  write: (name, input) => JSON.stringify({ name, parameters: input }),
};
