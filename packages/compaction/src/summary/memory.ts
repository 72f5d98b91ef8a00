import { textMessage, textOf, type ViewItem } from "@keelson/core";
import { z } from "zod";
import { clipToTokens, cutMark, evenShare } from "../cuts/text.js";
import { messageTokens } from "../tokens/estimate.js";
import { textTokens } from "../tokens/text.js";

/** The origin of compaction's entries. */
export const COMPACTION = "compaction";
export const SUMMARY_PIN = "compaction.summary";
/** The id of a boundary note that is not in a log. */
export const UNLOGGED = -1;

const lines = z.array(z.string());

export const memorySchema = z.object({
  /** The model's summary of all that came before `steps`. */
  summary: z.string(),
  /** The user's earlier messages. */
  requests: z.array(z.object({ id: z.number(), text: z.string() })),
  /** One line for each folded message that no summary covers yet. */
  steps: lines,
  /** In the order of their last use. */
  used: lines,
  changed: lines,
  attachments: lines,
});

/** The running memory: what the boundary note says of all that has left the view. */
export type Memory = z.infer<typeof memorySchema>;

const EMPTY_MEMORY: Memory = { summary: "", requests: [], steps: [], used: [], changed: [], attachments: [] };

export const NOTE_HEADER =
  "[Earlier messages were compacted. This note is a record, not a new request. " +
  "The recall tool reads any #id in full, or searches all of them.]";

const LEAST_REQUEST_TOKENS = 60;
const SHORT_LIST = 5;

/** The boundary note, which stands in the view for what the memory holds. */
export function noteOf({ summary, requests, steps, used, changed, attachments }: Memory): ViewItem {
  const section = (title: string, body: string): string => body && `${title}:\n${body}`;
  const text = [
    NOTE_HEADER,
    section("What the user said earlier", requests.map(({ id, text }) => `#${id} ${text}`).join("\n")),
    section("Summary", summary),
    section("Steps already taken", steps.join("\n")),
    section("Files changed", changed.join(", ")),
    section("Files used", used.join(", ")),
    section("Attachments", attachments.join(", ")),
  ];
  const message = textMessage("user", text.filter(Boolean).join("\n\n"));
  return { id: UNLOGGED, origin: COMPACTION, pin: SUMMARY_PIN, message };
}

export const isNote = ({ pin }: ViewItem): boolean => pin === SUMMARY_PIN;

/** The memory behind a view's note. If none was recorded, the note's text carries on as the summary. */
export function memoryIn(items: readonly ViewItem[], recorded: Memory | undefined): Memory {
  const note = items.findLast(isNote);
  if (!note) return EMPTY_MEMORY;
  return recorded ?? { ...EMPTY_MEMORY, summary: textOf(note.message).replace(NOTE_HEADER, "").trim() };
}

/** Ways to make a memory smaller by `excess` tokens, the least harmful first. The user's words go last. */
const SACRIFICES: ((memory: Memory, excess: number, room: number) => Partial<Memory>)[] = [
  ({ steps }, excess) => ({ steps: dropFirst(steps, excess, textTokens) }),
  ({ used, changed, attachments }, excess) => ({
    used: dropFirst(used, excess, textTokens, SHORT_LIST),
    changed: changed.slice(-SHORT_LIST * 3),
    attachments: attachments.slice(-SHORT_LIST),
  }),
  ({ summary }, excess, room) => ({ summary: shorten(summary, Math.max(room / 2, textTokens(summary) - excess)) }),
  ({ requests }, excess) => {
    const sizes = requests.map(({ text }) => textTokens(text));
    const share = Math.max(LEAST_REQUEST_TOKENS, evenShare(sizes, sizes.reduce((a, b) => a + b, 0) - excess));
    return { requests: requests.map(({ id, text }) => ({ id, text: clipToTokens(text, share, cutMark(id)) })) };
  },
  // The first message tends to hold the goal and the standing rules.
  ({ requests }, excess) => ({
    requests: [...requests.slice(0, 1), ...dropFirst(requests.slice(1), excess, ({ text }) => textTokens(text))],
  }),
  () => ({ used: [], changed: [], attachments: [] }),
  ({ summary }, excess) => ({ summary: shorten(summary, textTokens(summary) - excess) }),
  () => EMPTY_MEMORY,
];

/** The memory, cut until its note takes at most `room` estimated tokens or has only its header. */
export function fitMemory(memory: Memory, room: number): Memory {
  let fitted = memory;
  for (const sacrifice of SACRIFICES) {
    const excess = messageTokens(noteOf(fitted).message) - room;
    if (excess <= 0) break;
    fitted = { ...fitted, ...sacrifice(fitted, excess, room) };
  }
  return fitted;
}

const shorten = (summary: string, tokens: number): string => clipToTokens(summary, tokens, "\n[…]\n");

function dropFirst<Item>(items: Item[], tokens: number, measure: (item: Item) => number, keep = 0): Item[] {
  let dropped = 0;
  const first = items.findIndex((item, index) => {
    if (dropped >= tokens || index >= items.length - keep) return true;
    dropped += measure(item);
    return false;
  });
  return first < 0 ? [] : items.slice(first);
}
