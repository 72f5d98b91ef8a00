import type { CallPart, InvalidCallPart, ToolCallPart, ToolDefinition } from "@keelson/core";
import { isObject, type JsonObject, objectIn } from "../json.js";
import type { Emit } from "../provider.js";
import { coerceInput } from "./coerce.js";
import { parseLoose, readLoose, skipSpace } from "./loose-json.js";

export type Tools = ReadonlyMap<string, ToolDefinition>;

export interface CallMender {
  /** A call with no id has the id "". */
  add(call: CallPart): void;
  count(): number;
}

/** Mends each call's name and arguments, gives it an id, and passes it on unless it has come before. */
export function mendCalls(tools: Tools, emit: Emit): CallMender {
  const passed = new Map<string, CallPart[]>();
  let count = 0;
  const report = (kind: string, detail: string): void => emit({ type: "repair", kind, detail });

  function pass(call: CallPart): void {
    const namesakes = passed.get(call.name) ?? [];
    if (namesakes.some((earlier) => isRepeat(call, earlier))) {
      report("duplicate_call", call.name);
      return;
    }
    namesakes.push(call);
    passed.set(call.name, namesakes);
    emit({ type: "part", part: call.id ? call : { ...call, id: `call_${count}` } });
    count++;
  }

  function typed(call: CallPart): CallPart {
    const tool = tools.get(call.name);
    if (call.type !== "tool_call" || !tool) return call;
    const input = coerceInput(unwrapped(call, tool), tool.inputSchema);
    if (input !== call.input) report("argument_types", call.name);
    return { ...call, input };
  }

  return {
    count: () => count,
    add(given) {
      const name = offeredName(given.name || given.id, tools) ?? (given.name || "unnamed");
      if (name !== given.name) report("call_name", `${given.name} became ${name}`);
      const call = { ...given, name };
      const mended = call.type === "invalid_call" && call.reason === "malformed" ? reread(call) : [call];
      if (mended[0]?.type !== call.type) report("arguments", name);
      for (const each of mended) pass(typed(each));
    },
  };
}

/** A server's parser may pass on the whole call in place of its arguments. */
function unwrapped({ name, input }: ToolCallPart, { inputSchema }: ToolDefinition): JsonObject {
  const isWholeCall =
    input.name === name && Object.keys(input).length === 2 && !("arguments" in objectIn(inputSchema.properties));
  return (isWholeCall && argumentsIn(input.arguments)) || input;
}

/** Two ids mean that the model asked twice on purpose. */
function isRepeat(call: CallPart, earlier: CallPart): boolean {
  if (call.id && earlier.id && call.id !== earlier.id) return false;
  return fingerprint(call) === fingerprint(earlier);
}

const fingerprints = new WeakMap<CallPart, string>();
const sortedKeys = (_key: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

function fingerprint(call: CallPart): string {
  const print =
    fingerprints.get(call) ?? (call.type === "tool_call" ? JSON.stringify(call.input, sortedKeys) : call.rawInput);
  fingerprints.set(call, print);
  return print;
}

/** The offered tool that a name means, once a namespace, a counter or a leaked token is taken off it. */
export function offeredName(written: string, tools: Tools): string | undefined {
  if (tools.has(written)) return written;
  const bare = /^\s*(?:functions?[.:/]|tools?[.:/]|default_api[.:])?([\w.-]+)(?:\s*$|:\d+|\s*<)/.exec(written)?.[1];
  return bare && tools.has(bare) ? bare : undefined;
}

/** The arguments in a value that may hold them as a string, once or twice over. */
export function argumentsIn(value: unknown, depth = 0): JsonObject | undefined {
  if (value === null || value === "" || (Array.isArray(value) && value.length === 0)) return {};
  if (typeof value === "string" && depth < 3) return argumentsIn(parseLoose(value), depth + 1);
  return isObject(value) ? value : undefined;
}

const FENCE = /^\s*```(?:json)?|```\s*$/g;
/** An end token or a spare bracket that a server's parser left behind the arguments. */
const LEFTOVER = /(?:[\s}\]]|<[^<>]{1,40}>)*$/y;

/** Reads arguments that are not plain JSON. Several objects in a row are several calls that shared one slot. */
function reread(call: InvalidCallPart): CallPart[] {
  const { rawInput, reason: _reason, ...identity } = call;
  const text = rawInput.replace(FENCE, "");
  const inputs: JsonObject[] = [];
  for (let at = 0; inputs.length === 0 || !isLeftover(text, at); ) {
    const read = readLoose(text, at);
    if ("fault" in read)
      return [{ ...call, reason: read.fault === "cut" && /^\s*["{]/.test(text) ? "truncated" : "malformed" }];
    const input = argumentsIn(read.value);
    if (!input) return [call];
    inputs.push(input);
    at = skipSpace(text, read.end);
  }
  // Some servers open with "{}" as a placeholder.
  const filled = inputs.filter((input) => Object.keys(input).length > 0);
  return (filled.length > 0 ? filled : [{}]).map((input): ToolCallPart => ({ ...identity, type: "tool_call", input }));
}

function isLeftover(text: string, at: number): boolean {
  LEFTOVER.lastIndex = at;
  return LEFTOVER.test(text);
}
