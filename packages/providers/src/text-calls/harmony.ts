import { type CallSyntax, matchAt, readArguments } from "./syntax.js";

/** The recipient may come before the channel or after it. */
const HEAD =
  /(?:(?:<\|channel\|>|assistant)?(?:commentary|analysis|final)\s*(?:<\|constrain\|> ?\w+\s*)?)?to=([\w.-]+)[^{}]{0,80}?(?:<\|message\|>|(?=\{))/y;

/** gpt-oss. Its other channels are reasoning and text, which `reply/reasoning.ts` separates. */
export const harmony: CallSyntax = {
  openers: ["<|start|>assistant"],
  closers: ["<|call|>", "<|end|>"],
  marks: ["<|channel|>"],
  lineMarks: () => ["to=functions.", "commentary to=", "assistantcommentary to="],
  read(source, at) {
    const head = matchAt(HEAD, source.text, at);
    return head && readArguments(source, head.groups[0] ?? "", head.end);
  },
  write: (name, input) =>
    `<|channel|>commentary to=functions.${name} <|constrain|>json<|message|>${JSON.stringify(input)}`,
};
