import { type Access, type CallPart, isCall, isToolResult, type Part, textOf, type ViewItem } from "@keelson/core";
import { opening } from "../cuts/text.js";
import type { Memory } from "./memory.js";

const CHARS = { said: 300, input: 90, result: 70 };
const MOST_FILES = 40;
const MOST_ATTACHMENTS = 12;
const PATH_ARGUMENT = /^(path|file|file_?path|file_?name)$/i;

/** What the call behind a result declared that it would touch. */
export type AccessOf = (id: number) => Access | undefined;

export const inputOf = (call: CallPart): string =>
  call.type === "tool_call" ? JSON.stringify(call.input) : call.rawInput;

/** The memory after it has taken in these whole steps. Code lists the files, since a model would miss some. */
export function remember(memory: Memory, items: readonly ViewItem[], accessOf?: AccessOf): Memory {
  const requests = [...memory.requests];
  const steps = [...memory.steps];
  const used = [...memory.used];
  const changed = [...memory.changed];
  const attachments = [...memory.attachments];
  const calls = new Map<string, CallPart>();

  for (const { id, origin, message } of items) {
    const text = textOf(message);
    if (text && origin === "user") requests.push({ id, text });
    else if (text)
      steps.push(`#${id} ${message.role === "assistant" ? "You said" : "Note"}: ${opening(text, CHARS.said)}`);

    for (const part of message.content) {
      attachments.push(...attachmentNames(part).map((name) => `${name} (#${id})`));
      if (isCall(part)) calls.set(part.id, part);
      if (!isToolResult(part)) continue;

      const call = calls.get(part.callId);
      const result = opening(textOf(part).split("[… ", 1)[0] ?? "", CHARS.result);
      const input = call ? opening(inputOf(call), CHARS.input) : "";
      steps.push(`#${id} ${part.name} ${input} ${part.isError ? "failed:" : "→"} ${result}`);
      if (part.isError) continue;
      const { reads = [], writes = [] } = accessOf?.(id) ?? { reads: pathArguments(call) };
      used.push(...reads.map(plainPath));
      changed.push(...writes.map(plainPath));
    }
  }
  return {
    summary: memory.summary,
    requests,
    steps,
    used: latest(used, MOST_FILES).filter((path) => path !== "." && !changed.includes(path)),
    changed: latest(changed, MOST_FILES),
    attachments: latest(attachments, MOST_ATTACHMENTS),
  };
}

export function attachmentNames(part: Part): string[] {
  if (isToolResult(part)) return part.content.flatMap(attachmentNames);
  if (part.type === "file") return [part.name ?? part.mediaType];
  return part.type === "image" ? [part.mediaType] : [];
}

function pathArguments(call: CallPart | undefined): string[] {
  if (call?.type !== "tool_call") return [];
  return Object.entries(call.input).flatMap(([key, value]) =>
    PATH_ARGUMENT.test(key) && typeof value === "string" ? opening(value, 200) : [],
  );
}

/** One file is listed once, however the model spelled it. */
const plainPath = (path: string): string => path.replaceAll("\\", "/").replace(/^(\.\/)+(?=.)/, "");

const latest = (names: string[], count: number): string[] => [...new Set(names.toReversed())].slice(0, count).reverse();
