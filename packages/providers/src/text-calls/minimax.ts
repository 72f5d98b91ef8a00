import { valueFromText } from "../reply/coerce.js";
import { offeredName } from "../reply/names.js";
import { brokenCall, type CallSyntax, matchAt, wholeCall } from "./syntax.js";

/** The token that stands before every tag. No value holds it, so nothing needs escaping. */
const MARK = "]<]minimax[>[";
const HEAD = /\]<\]minimax\[>\[<invoke name="([\w.-]+)">/y;
const OPEN = /\s*\]<\]minimax\[>\[<([^/<>\s][^<>]*)>/y;
const CLOSE = /\s*\]<\]minimax\[>\[<\/[^<>]+>/y;
const MOST_LEVELS = 32;

/** What stands in a tag, and the position after its end tag. Undefined where the text ends first. */
function readContent(text: string, from: number, level: number): { value: unknown; end: number } | undefined {
  const members: [string, unknown][] = [];
  let at = from;
  for (let open = matchAt(OPEN, text, at); open; open = matchAt(OPEN, text, at)) {
    const inner = level < MOST_LEVELS ? readContent(text, open.end, level + 1) : undefined;
    if (!inner) return undefined;
    members.push([open.groups[0] ?? "", inner.value]);
    at = inner.end;
  }
  const stop = text.indexOf(MARK, at);
  const end = stop < 0 ? undefined : matchAt(CLOSE, text, stop)?.end;
  if (end === undefined) return undefined;
  if (level > 0 && members.length === 0) return { value: text.slice(from, stop), end };
  const isList = level > 0 && members.every(([key]) => key === "item");
  return { value: isList ? members.map(([, value]) => value) : Object.fromEntries(members), end };
}

function written(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  const members = Array.isArray(value) ? value.map((item) => ["item", item]) : Object.entries(value);
  return members.map(([key, inner]) => `${MARK}<${key}>${written(inner)}${MARK}</${key}>`).join("");
}

/** MiniMax M3. Each argument is a tag of its own name, and each item of a list is an `item`. */
export const minimax: CallSyntax = {
  openers: [`${MARK}<tool_call>`],
  closers: [`${MARK}</tool_call>`],
  marks: [`${MARK}<invoke`],
  read(source, at) {
    const head = matchAt(HEAD, source.text, at);
    const name = head && offeredName(head.groups[0] ?? "", source.tools);
    if (!head || !name) return undefined;
    const content = readContent(source.text, head.end, 0);
    if (!content) return brokenCall(source, name, head.end, source.text.length);
    const schema = source.tools.get(name)?.inputSchema ?? {};
    const members = Object.entries(Object(content.value)).map(([key, value]) => [
      key,
      typeof value === "string" ? valueFromText(value, key, schema) : value,
    ]);
    return { calls: [wholeCall(name, Object.fromEntries(members))], end: content.end };
  },
  write: (name, input) =>
    `${MARK}<tool_call>\n${MARK}<invoke name="${name}">${written(input)}${MARK}</invoke>\n${MARK}</tool_call>`,
};
