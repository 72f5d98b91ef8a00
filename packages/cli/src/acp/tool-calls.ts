import { resolve } from "node:path";
import type { ToolCall, ToolCallContent, ToolCallLocation, ToolKind } from "@agentclientprotocol/sdk";
import type { Access, CallPart, ContentPart, ToolResult } from "@keelson/core";
import { parsePatch, type StructuredPatch } from "diff";
import { fenced } from "./markdown.js";

const LONGEST_SUBJECT = 200;
/** The editor shows a result for a glance. The model gets all of it. */
const LONGEST_OUTPUT = 20_000;

/** The kind only chooses an icon, and is needed before the call has said what it touches. */
const KINDS: [RegExp, ToolKind][] = [
  [/^mcp_/, "other"],
  [/^(glob|grep|lsp_code_intel|tool_search|recall)$/, "search"],
  [/^todo_write$/, "think"],
  [/^plan_submit$/, "switch_mode"],
  [/^http$/, "fetch"],
  [/^(process|git_tool|build_run|test_loop)$/, "execute"],
  [/_(read|info|map)$/, "read"],
  [/_(write|edit|create|convert|manage)$/, "edit"],
];

export function describeCall(call: CallPart, cwd: string): Omit<ToolCall, "toolCallId"> {
  const input = call.type === "tool_call" ? call.input : {};
  const subject = [input.command, input.pattern, input.path, ...Object.values(input)].find(isText) ?? "";
  const oneLine = subject.slice(0, LONGEST_SUBJECT).replace(/\s+/g, " ");
  return {
    name: call.name,
    title: `${call.name} ${oneLine}${subject.length > LONGEST_SUBJECT ? "…" : ""}`.trim(),
    kind: KINDS.find(([names]) => names.test(call.name))?.[1] ?? "other",
    locations: isText(input.path) && !call.name.startsWith("mcp_") ? [{ path: resolve(cwd, input.path) }] : [],
    rawInput: input,
  };
}

const isText = (value: unknown): value is string => typeof value === "string";

export function locationsOf({ reads = [], writes = [] }: Access = {}, cwd: string): ToolCallLocation[] {
  return [...new Set([...writes, ...reads].map((path) => resolve(cwd, path)))].map((path) => ({ path }));
}

export const textContent = (text: string): ToolCallContent => ({ type: "content", content: { type: "text", text } });

export function resultContent({ content, details }: ToolResult, cwd: string): ToolCallContent[] {
  return [...(details?.diff ? diffContent(details.diff, cwd) : []), ...content.flatMap(partContent)];
}

function partContent(part: ContentPart): ToolCallContent[] {
  if (part.type === "image") {
    return [{ type: "content", content: { type: "image", mimeType: part.mediaType, data: part.data } }];
  }
  if (part.type !== "text") return [];
  const left = part.text.length - LONGEST_OUTPUT;
  return [
    textContent(fenced(left > 0 ? `${part.text.slice(0, LONGEST_OUTPUT)}\n… ${left} more characters` : part.text)),
  ];
}

/** Each hunk as a before and an after, which editors draw as their own diffs. */
export function diffContent(diff: string, cwd: string): ToolCallContent[] {
  const hunks = patchesIn(diff).flatMap(({ oldFileName = "", newFileName = "", hunks }) => {
    const name = newFileName === "/dev/null" ? oldFileName : newFileName;
    const path = resolve(cwd, name.replace(/^[ab]\//, ""));
    return (name ? hunks : []).map(({ lines }): ToolCallContent => {
      const side = (mark: string): string =>
        lines.flatMap((line) => (line[0] === " " || line[0] === mark ? `${line.slice(1)}\n` : [])).join("");
      return { type: "diff", path, oldText: oldFileName === "/dev/null" ? null : side("-"), newText: side("+") };
    });
  });
  return hunks.length > 0 ? hunks : [textContent(fenced(diff, "diff"))];
}

function patchesIn(diff: string): StructuredPatch[] {
  try {
    return parsePatch(diff);
  } catch {
    // A tool may have shortened its diff, which is then shown as text.
    return [];
  }
}
