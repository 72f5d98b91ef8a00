import { type ContentPart, isCall, isToolResult, type Message, type Part, textOf } from "@keelson/core";
import { z } from "zod";
import { characterStart, opening } from "./cuts/text.js";
import { attachmentNames } from "./summary/digest.js";
import { leadingChunk } from "./summary/transcript.js";

export const RECALL = {
  name: "recall",
  description: "Read a message that was cut, by id, or search earlier messages by query.",
  input: z.object({
    id: z.coerce.number().optional(),
    query: z.string().optional(),
    offset: z.coerce.number().optional(),
  }),
};

/** What to recall: the message with this `id` from character `offset`, or matches of `query` after the first `offset`. */
interface RecallInput {
  id?: number;
  query?: string;
  offset?: number;
}

/** The stored messages, where an id is a position. */
export interface Archive {
  length: number;
  at(id: number): Message | undefined;
}

const AROUND = { before: 80, after: 200 };
const MATCHES = { inAll: 8, inOne: 3 };

/** Fetches or searches originals, in about `room` estimated tokens. It throws an error that is meant for the model. */
export function recallFrom(archive: Archive, { id, query, offset = 0 }: RecallInput, room: number): ContentPart[] {
  const start = Math.max(0, Math.floor(offset));
  const wanted = query?.trim();
  const message = id !== undefined && id >= 0 ? archive.at(id) : undefined;
  // Some models fill in every argument, so an id that names nothing does not spoil a search.
  if (wanted) return [{ type: "text", text: search(archive, wanted, message && id, start, room) }];
  if (id === undefined) throw new Error("Give the id from a cut mark, or a query to search for.");
  if (!message) throw new Error(`No message has id ${id}. Use an id from a cut mark, or search with query.`);

  const whole = fullText(message);
  if (start > 0 && start >= whole.length) throw new Error(`#${id} has ${whole.length} characters. Use a lower offset.`);
  const from = characterStart(whole, start);
  const page = leadingChunk(whole.slice(from), room);
  const end = from + page.length;
  const more = end < whole.length ? `\n[${whole.length - end} more characters: recall id ${id}, offset ${end}]` : "";
  const attachments = message.content
    .flatMap((part): Part[] => (isToolResult(part) ? part.content : [part]))
    .filter((part) => part.type === "image" || part.type === "file");
  return [{ type: "text", text: page + more || "(no text)" }, ...(from === 0 ? attachments : [])];
}

function fullText({ content }: Message): string {
  const texts = content.flatMap((part) => {
    if (part.type === "text" || part.type === "reasoning") return part.text;
    if (isToolResult(part)) return textOf(part);
    if (part.type === "invalid_call") return `${part.name}\n${part.rawInput}`;
    if (part.type !== "tool_call") return attachmentNames(part);
    const fields = Object.entries(part.input);
    return [
      part.name,
      ...fields.map(([key, value]) => `${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`),
    ];
  });
  return texts.join("\n");
}

function search(archive: Archive, query: string, only: number | undefined, skip: number, room: number): string {
  const patterns = [query, ...query.split(/\s+/).sort((a, b) => b.length - a.length)].map(literal);
  const [phrase, ...words] = patterns;
  const exact: string[] = [];
  const loose: string[] = [];
  for (let id = only ?? 0; id < (only === undefined ? archive.length : only + 1); id++) {
    const message = archive.at(id);
    if (!message || !phrase || message.content.some(isRecall)) continue;
    const text = fullText(message);
    const most = only === undefined ? MATCHES.inOne : skip + MATCHES.inAll + 1;
    exact.push(...excerpts(id, text, phrase, most));
    const isLoose = exact.length === 0 && words.length > 1 && words.every((word) => text.search(word) >= 0);
    if (isLoose && words[0]) loose.push(...excerpts(id, text, words[0], 1));
  }

  const matches = exact.length > 0 ? exact : loose;
  if (matches.length === 0 && only !== undefined) return search(archive, query, undefined, skip, room);
  if (matches.length === 0) return `No earlier message holds "${opening(query, 80)}". Try one distinctive word.`;
  if (skip >= matches.length) return `There are only ${matches.length} matches. Use a lower offset.`;
  const shown = matches.slice(skip, skip + Math.max(1, Math.min(MATCHES.inAll, Math.floor(room / 120))));
  const next = skip + shown.length;
  return [...shown, ...(next < matches.length ? [`[More matches: repeat with offset ${next}]`] : [])].join("\n");
}

function excerpts(id: number, text: string, pattern: RegExp, most: number): string[] {
  const found: string[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match && found.length < most; match = pattern.exec(text)) {
    const from = characterStart(text, match.index - AROUND.before);
    const to = characterStart(text, match.index + AROUND.after);
    found.push(`id ${id}, offset ${from}: ${text.slice(from, to).replace(/\s+/g, " ")}`);
    pattern.lastIndex = Math.max(to, pattern.lastIndex);
  }
  return found;
}

const literal = (text: string): RegExp => new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "gi");

/** A search would otherwise find its own query, and earlier searches' results. */
const isRecall = (part: Part): boolean => (isCall(part) || isToolResult(part)) && part.name === RECALL.name;

/** A page is well under the cap on a result, so that it is not cut in its turn. */
export const pageTokens = (contextWindow: number): number => Math.max(50, Math.min(contextWindow / 6, 8000));
