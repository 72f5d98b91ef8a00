import type { CallPart, ToolDefinition } from "@keelson/core";
import { objectIn } from "../json.js";
import { type Read, readLoose, readMembers, skipSpace } from "../reply/loose-json.js";
import { brokenCall, type CallSyntax, matchAt, wholeCall } from "./syntax.js";

const HEAD = /\s*(?:functions\.)?([\w.-]+?)(?:\.call)?\(/y;
const NEXT = /\s*,/y;
const CALL_END = /\s*\)/y;
const LIST_END = /\s*,?\s*\]/y;

/** Llama 3.2 and 4: `[name(key="value"), other()]`. */
export const pythonic: CallSyntax = {
  openers: ["<|python_start|>", "<|tool_call_start|>"],
  closers: ["<|python_end|>", "<|tool_call_end|>", "<|eot|>"],
  lineMarks: (name) => ["[", `${name}(`],
  read(source, from) {
    const { text, tools } = source;
    const isList = text[from] === "[";
    const calls: CallPart[] = [];
    let end = isList ? from + 1 : from;
    for (let head = matchAt(HEAD, text, end); head; ) {
      const [name = ""] = head.groups;
      if (!tools.has(name)) return calls.length > 0 ? { calls: [], end } : undefined;
      // Outside a list, a call by position is more likely code.
      const read = readArguments(text, head.end, isList ? tools.get(name) : undefined);
      if ("fault" in read) {
        return read.fault === "cut" && isList
          ? { ...brokenCall(source, name, from, read.end), isBare: true }
          : { calls: [], end: read.end };
      }
      calls.push(wholeCall(name, objectIn(read.value)));
      end = read.end;
      head = matchAt(HEAD, text, matchAt(NEXT, text, end)?.end ?? end);
    }
    if (calls.length === 0) return undefined;
    // Without its brackets, a call under a sentence is as likely a line of code that the model is showing.
    const standsAlone = skipSpace(text, 0) === from || /[>\]]\s*$/.test(text.slice(Math.max(0, from - 4), from));
    const closed = isList ? matchAt(LIST_END, text, end)?.end : standsAlone && end;
    return closed ? { calls, end: closed, isBare: true } : { calls: [], end };
  },
  write(name, input) {
    const pairs = Object.entries(input).map(([key, value]) => `${key}=${pythonValue(value)}`);
    return `[${name}(${pairs.join(", ")})]`;
  },
};

/** Keyword arguments, or the one value by position of a tool that requires just one. */
function readArguments(text: string, from: number, tool: ToolDefinition | undefined): Read {
  const required = tool?.inputSchema.required;
  const [key, ...others] = Array.isArray(required) ? required : [];
  const start = skipSpace(text, from);
  const only = key && others.length === 0 && /["']/.test(text.charAt(start)) ? readLoose(text, start) : undefined;
  const closed = only && "value" in only && matchAt(CALL_END, text, only.end);
  return closed ? { value: { [key]: only.value }, end: closed.end } : readMembers(text, from, "=", ")");
}

const PYTHON_WORDS: Record<string, string> = { true: "True", false: "False", null: "None" };

function pythonValue(value: unknown): string {
  const json = JSON.stringify(value);
  return PYTHON_WORDS[json] ?? json;
}
