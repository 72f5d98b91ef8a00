import type { CallPart, InvalidCallPart, ToolCallPart, ToolDefinition } from "@keelson/core";
import { isObject, type JsonObject, parseJson, stringIn } from "../json.js";
import { parseLoose, readLoose, skipSpace } from "./loose-json.js";

const ENVELOPES = ["arguments", "parameters"];

/** A model or a server's parser may pass on the whole call in place of its arguments. */
export function unwrapped({ name, input }: ToolCallPart, { inputSchema }: ToolDefinition): JsonObject {
  const [key = "", ...others] = Object.keys(input).filter((each) => each !== "name" || input.name !== name);
  const declared = inputSchema.properties;
  const isEnvelope = others.length === 0 && ENVELOPES.includes(key) && isObject(declared) && !(key in declared);
  return (isEnvelope && argumentsIn(input[key])) || input;
}

/** The arguments in a value that may hold them as a string, once or twice over, or as a list of one. */
export function argumentsIn(value: unknown, depth = 0): JsonObject | undefined {
  if (value === null || value === "" || (Array.isArray(value) && value.length === 0)) return {};
  if (typeof value === "string" && depth < 3) return argumentsIn(parseLoose(value), depth + 1);
  const only: unknown = Array.isArray(value) && value.length === 1 ? value[0] : value;
  return isObject(only) ? only : undefined;
}

const FENCE = /^\s*```(?:json)?|```\s*$/g;
/** An end token or a spare bracket that a server's parser left behind the arguments. */
const LEFTOVER = /(?:[\s}\]]|<[^<>]{1,40}>)*$/y;

/** Reads arguments that are not plain JSON. Several objects in a row are several calls that shared one slot. */
export function reread(call: InvalidCallPart): CallPart[] {
  const { rawInput, reason: _reason, ...identity } = call;
  const text = withoutHalfEncoding(rawInput.replace(FENCE, ""));
  const inputs: JsonObject[] = [];
  for (let at = 0; inputs.length === 0 || !isLeftover(text, at); ) {
    const read = readLoose(text, at);
    if ("fault" in read)
      return [{ ...call, reason: read.fault === "cut" && /^\s*["{]/.test(text) ? "truncated" : "malformed" }];
    const input = argumentsIn(read.value);
    if (!input) return [call];
    const last = inputs.at(-1);
    if (last && grows(last, input)) inputs[inputs.length - 1] = { ...last, ...input };
    else inputs.push(input);
    at = skipSpace(text, read.end);
  }
  return inputs.map((input): ToolCallPart => ({ ...identity, type: "tool_call", input }));
}

/** A server may send "{}" as a placeholder, or the whole object anew as it grows. Another call contradicts the first. */
const grows = (earlier: JsonObject, later: JsonObject): boolean =>
  Object.entries(later).every(([key, value]) => {
    const before = earlier[key];
    if (typeof before === "string" && typeof value === "string") return value.startsWith(before);
    return before === undefined || JSON.stringify(before) === JSON.stringify(value);
  });

/** Encoding JSON as a string adds quotes and escapes, and a server may do just one of the two. */
function withoutHalfEncoding(text: string): string {
  if (/^\s*\{\s*\\"/.test(text)) return stringIn(parseJson(`"${text.trim()}"`)) ?? text;
  return /^"\{".*\}"$/s.test(text) ? text.slice(1, -1) : text;
}

function isLeftover(text: string, at: number): boolean {
  LEFTOVER.lastIndex = at;
  return LEFTOVER.test(text);
}
