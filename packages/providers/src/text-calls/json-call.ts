import type { CallPart } from "@keelson/core";
import { isObject, objectIn, stringIn } from "../json.js";
import { argumentsIn, offeredName, type Tools } from "../reply/calls.js";
import { readLoose } from "../reply/loose-json.js";
import { brokenCall, type Found, matchAt, type Source, wholeCall } from "./syntax.js";

const BEGINS = /(?:\[\s*)?\{/y;
const NAMED =
  /(?:\[\s*)?\{(?:\s*"type"\s*:\s*"function"\s*,)?\s*["']?name["']?\s*:\s*["']([\w.-]+)["']\s*,\s*["']?(?:arg|param)/y;
const ARGUMENT_KEYS = ["arguments", "parameters", "args", "input"];
const OTHER_KEYS = ["name", "tool", "function", "type", "id", "index"];

/** Reads `{"name": …, "arguments": …}` or a list of them, which Hermes, Llama, Mistral and others share. */
export function readJsonCall(source: Source, at: number): Found | undefined {
  const { text, tools } = source;
  if (!matchAt(BEGINS, text, at)) return undefined;
  const read = readLoose(text, at);
  if ("fault" in read) {
    const name = offeredName(matchAt(NAMED, text, at)?.groups[0] ?? "", tools);
    return name ? { ...brokenCall(source, name, at, read.end), isBare: true } : { calls: [], end: read.end };
  }
  const calls = [objectIn(read.value).tool_calls ?? read.value].flat().map((item) => callIn(item, tools));
  const areCalls = calls.every((call) => call !== undefined);
  return { calls: areCalls ? calls : [], end: read.end, isBare: true };
}

function callIn(item: unknown, tools: Tools): CallPart | undefined {
  const outer = objectIn(item);
  const call = isObject(outer.function) ? outer.function : outer;
  const name = offeredName(stringIn(call.name ?? call.tool ?? call.function) ?? "", tools);
  // With other members, such as a description, it is a tool's definition or some record.
  const hasOthers = Object.keys(call).some((key) => !ARGUMENT_KEYS.includes(key) && !OTHER_KEYS.includes(key));
  if (!name || hasOthers) return undefined;
  const input = argumentsIn(ARGUMENT_KEYS.map((key) => call[key]).find((value) => value !== undefined) ?? {});
  const isSchema = input?.type === "object" && isObject(input.properties) && "parameters" in call;
  return input && !isSchema ? wholeCall(name, input) : undefined;
}
