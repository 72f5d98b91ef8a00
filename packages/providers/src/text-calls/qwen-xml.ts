import { bareValue, type CallSyntax, matchAt } from "./syntax.js";
import { type ArgumentTags, readTagged } from "./tagged-arguments.js";

const HEAD = /<?function(?:=| name=)["']?([\w.-]+)["']?>/y;
const TAGS: ArgumentTags = {
  open: /\s*<parameter(?:=| name=)["']?([^"'<>\n]+)["']?>/y,
  // The model sometimes forgets an end tag, and the next tag on a line of its own then ends the value.
  close:
    /<\/parameter>(?:\n<\/parameter>(?=\n))?(?=\s*(?:<parameter[= ]|<\/function>|<\/tool_call>|$))|(?<=\n)(?=<parameter=|<\/function>\s*$)|(?=<\/function>\s*<\/tool_call>)/g,
  end: /\s*(?:<\/function>|(?=<\/tool_call>))/y,
  padded: true,
};

/** Qwen3-Coder, and Qwen 3.5 and later. */
export const qwenXml: CallSyntax = {
  openers: ["<seed:tool_call>"],
  closers: ["</seed:tool_call>"],
  marks: ["<function=", "<function name="],
  read(source, at) {
    const head = matchAt(HEAD, source.text, at);
    return head && readTagged(source, head.groups[0] ?? "", head.end, TAGS);
  },
  write(name, input) {
    const parameters = Object.entries(input).map(
      ([key, value]) => `<parameter=${key}>\n${bareValue(value)}\n</parameter>`,
    );
    return ["<tool_call>", `<function=${name}>`, ...parameters, "</function>", "</tool_call>"].join("\n");
  },
};
