import { bareValue, type CallSyntax, matchAt } from "./syntax.js";
import { type ArgumentTags, readTagged } from "./tagged-arguments.js";

const HEAD = /([\w.-]+)(?=\s*(?:<arg_key>|<\/tool_call>))/y;
const TAGS: ArgumentTags = {
  open: /\s*<arg_key>([^<>]+)<\/arg_key>\s*(?:<arg_value>)?/y,
  close: /<\/arg_value>(?=\s*(?:<arg_key>|<\/tool_call>|$))|\n?(?=<\/tool_call>\s*$)/g,
  end: /(?=\s*<\/tool_call>)/y,
};

/** GLM: a bare name and key and value tags, inside the Hermes wrapper. */
export const glm: CallSyntax = {
  lineMarks: (name) => [`${name}<arg_key>`, `${name}\n<arg_key>`],
  read(source, at) {
    const head = matchAt(HEAD, source.text, at);
    return head && readTagged(source, head.groups[0] ?? "", head.end, TAGS);
  },
  write(name, input) {
    const pairs = Object.entries(input).flatMap(([key, value]) => [
      `<arg_key>${key}</arg_key>`,
      `<arg_value>${bareValue(value)}</arg_value>`,
    ]);
    return [`<tool_call>${name}`, ...pairs, "</tool_call>"].join("\n");
  },
};
