import { bareValue, type CallSyntax, matchAt, readArguments } from "./syntax.js";
import { type ArgumentTags, readTagged } from "./tagged-arguments.js";

const PREFIXES = ["｜DSML｜", "｜DSML｜ ", "｜｜DSML｜｜", "|DSML|", " | DSML | ", ""];
const WRAPPERS = [
  ...PREFIXES.flatMap((prefix) => [`${prefix}function_calls>`, `${prefix}tool_calls>`]),
  "｜DSML｜ calls>",
  "minimax:tool_call>",
];
const DSML = "(?: ?[|｜]{1,2} ?DSML ?[|｜]{1,2} ?)?";

const HEAD = new RegExp(`<${DSML}invoke\\s+name=["']([\\w.-]+)["']\\s*>`, "y");
const JSON_BEGINS = /\s*\{/y;
const TAGS: ArgumentTags = {
  open: new RegExp(`\\s*<${DSML}parameter\\s+name=["']([^"'<>]+)["'](?:\\s+string=["'](true|false)["'])?\\s*>`, "y"),
  close: new RegExp(`</${DSML}parameter>(?=\\s*(?:<${DSML}parameter|</${DSML}invoke|$))`, "g"),
  end: new RegExp(`\\s*</${DSML}invoke>`, "y"),
};

/** DeepSeek V3.2 and later. MiniMax writes the same tags without the prefix. */
export const dsml: CallSyntax = {
  openers: WRAPPERS.map((wrapper) => `<${wrapper}`),
  closers: WRAPPERS.map((wrapper) => `</${wrapper}`),
  marks: PREFIXES.map((prefix) => `<${prefix}invoke `),
  read(source, at) {
    const head = matchAt(HEAD, source.text, at);
    if (!head) return undefined;
    const [name = ""] = head.groups;
    if (!matchAt(JSON_BEGINS, source.text, head.end)) return readTagged(source, name, head.end, TAGS);
    const found = readArguments(source, name, head.end);
    return found && { ...found, end: matchAt(TAGS.end, source.text, found.end)?.end ?? found.end };
  },
  write(name, input) {
    const parameters = Object.entries(input).map(
      ([key, value]) =>
        `<｜DSML｜parameter name="${key}" string="${typeof value === "string"}">${bareValue(value)}</｜DSML｜parameter>`,
    );
    const call = [`<｜DSML｜invoke name="${name}">`, ...parameters, "</｜DSML｜invoke>"];
    return ["<｜DSML｜tool_calls>", ...call, "</｜DSML｜tool_calls>"].join("\n");
  },
};
