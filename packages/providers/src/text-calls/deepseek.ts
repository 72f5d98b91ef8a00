import { type CallSyntax, matchAt, readArguments } from "./syntax.js";

/** The markers use a full-width bar and a block, which some servers turn into their ASCII look-alikes. */
const marker = (words: string): string[] => [
  `<｜${words.replaceAll(" ", "▁")}｜>`,
  `<|${words.replaceAll(" ", "▁")}|>`,
  `<|${words.replaceAll(" ", "_")}|>`,
];

const V3_HEAD = /function\s*<[|｜]tool[▁_]sep[|｜]>\s*([\w.-]+)\s*(```(?:json)?)?/y;
const V3_1_HEAD = /([\w.-]+)\s*<[|｜]tool[▁_]sep[|｜]>\s*(```(?:json)?)?/y;
const FENCE_END = /\s*```/y;

/** DeepSeek V3 and R1 fence the arguments, and V3.1 seldom does. */
export const deepseek: CallSyntax = {
  openers: [...marker("tool calls begin"), ...marker("tool call begin")],
  closers: [...marker("tool call end"), ...marker("tool calls end"), ...marker("end of sentence")],
  lineMarks: (name) => ["function<｜", `${name}<｜`],
  read(source, at) {
    const head = matchAt(V3_HEAD, source.text, at) ?? matchAt(V3_1_HEAD, source.text, at);
    const found = head && readArguments(source, head.groups[0] ?? "", head.end);
    const fenceEnd = found && head.groups[1] && matchAt(FENCE_END, source.text, found.end);
    return fenceEnd ? { ...found, end: fenceEnd.end } : found;
  },
  write: (name, input) =>
    `<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>${name}<｜tool▁sep｜>${JSON.stringify(input)}<｜tool▁call▁end｜><｜tool▁calls▁end｜>`,
};
