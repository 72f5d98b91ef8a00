import { type ContentPart, isCall, type Part, type ToolResultPart, textOf, type ViewItem } from "@keelson/core";
import { once, partTokens, sum } from "../tokens/estimate.js";
import { clip, clipToTokens, cutMark, evenShare } from "./text.js";

const CHARS_PER_TOKEN = 4;

/** A vendor's signature covers the part as it was made, so the part stays whole or leaves with its step. */
const isSigned = (part: Part): boolean => part.type === "opaque" || ("vendor" in part && !!part.vendor);

/** The size of a result or of a call's arguments, in characters. An attachment counts as the text it costs. */
export const payloadChars: (part: Part) => number = once((part) => {
  if (part.type === "tool_call") return JSON.stringify(part.input).length;
  if (part.type === "invalid_call") return part.rawInput.length;
  if (part.type !== "tool_result") return 0;
  return sum(part.content, (inner) =>
    inner.type === "text" ? inner.text.length : partTokens(inner) * CHARS_PER_TOKEN,
  );
});

/** A result or a call, held to `limit` characters. It keeps its id and name. */
export function shrinkPayload(part: Part, limit: number, id: number): Part {
  if (payloadChars(part) <= limit || isSigned(part)) return part;
  if (part.type === "tool_call") return { ...part, input: shrinkInput(part.input, limit, cutMark(id)) };
  if (part.type === "invalid_call") return { ...part, rawInput: clip(part.rawInput, limit, cutMark(id)) };
  if (part.type !== "tool_result") return part;
  const text = clip(textWithout(attachmentsOf(part), part, id), limit, `\n${cutMark(id)}\n`);
  return text === textOf(part) ? part : { ...part, content: [{ type: "text", text }] };
}

/** Cuts the largest values, so that short ones such as a path stay as they are. */
function shrinkInput(input: Record<string, unknown>, limit: number, mark: string): Record<string, unknown> {
  const fields = Object.entries(input).map(([key, value]) => ({
    key,
    value,
    text: typeof value === "string" ? value : (JSON.stringify(value) ?? ""),
  }));
  const sizes = fields.map(({ text }) => text.length);
  // Keys, quotes and escapes take room too, so the first try may be too long.
  for (let room = limit * 0.85; room >= mark.length; room *= 0.75) {
    const share = Math.max(mark.length, evenShare(sizes, room));
    const shrunk = Object.fromEntries(
      fields.map(({ key, value, text }) => [key, text.length > share ? clip(text, share, mark) : value]),
    );
    if (JSON.stringify(shrunk).length <= limit) return shrunk;
  }
  return { arguments: mark };
}

/** Any part, held to about `limit` estimated tokens. */
export function shrinkToTokens(part: Part, limit: number, id: number): Part {
  const tokens = partTokens(part);
  if (tokens <= limit || isSigned(part)) return part;
  const shrunk = cutDown(part, limit, id);
  return partTokens(shrunk) < tokens ? shrunk : part;
}

function cutDown(part: Part, limit: number, id: number): Part {
  const mark = `\n${cutMark(id)}\n`;
  if (isCall(part)) return shrinkPayload(part, (payloadChars(part) * limit * 0.9) / partTokens(part), id);
  if (part.type === "text" || part.type === "reasoning") return { ...part, text: clipToTokens(part.text, limit, mark) };
  if (part.type !== "tool_result") return { type: "text", text: cutMark(id, `${part.type} cut`) };

  let room = limit - partTokens({ ...part, content: [] });
  const kept: ContentPart[] = [];
  const dropped: ContentPart[] = [];
  for (const attachment of attachmentsOf(part)) {
    const fits = partTokens(attachment) <= room * 0.9;
    (fits ? kept : dropped).push(attachment);
    if (fits) room -= partTokens(attachment);
  }
  const text = clipToTokens(textWithout(dropped, part, id), room, mark);
  return { ...part, content: text ? [{ type: "text", text }, ...kept] : kept };
}

const attachmentsOf = ({ content }: ToolResultPart): ContentPart[] => content.filter(({ type }) => type !== "text");

function textWithout(dropped: readonly ContentPart[], result: ToolResultPart, id: number): string {
  const kinds = [...new Set(dropped.map(({ type }) => type))].join(" and ");
  return [textOf(result), kinds && cutMark(id, `${kinds} cut`)].filter(Boolean).join("\n");
}

/** The item with each part changed, last part first. It keeps its identity if nothing changes. */
export function mapParts(item: ViewItem, change: (part: Part) => Part): ViewItem {
  const { role, content } = item.message;
  let changed = content;
  for (let index = content.length - 1; index >= 0; index--) {
    const part = content[index];
    const next = part && change(part);
    if (next && next !== part) changed = changed.with(index, next);
  }
  return changed === content ? item : { ...item, message: { role, content: changed } };
}
