import { clipToTokens, cutMark, evenShare } from "../cuts/text.js";
import { messageTokens, sum } from "../tokens/estimate.js";
import { textTokens } from "../tokens/text.js";
import { EMPTY_MEMORY, type Memory, noteOf } from "./memory.js";

const LEAST_REQUEST_TOKENS = 60;
const SHORT_LIST = 5;

type Requests = Memory["requests"];

/** Ways to make a memory smaller by `excess` tokens, the least harmful first. The user's words go last. */
const SACRIFICES: ((memory: Memory, excess: number, room: number) => Partial<Memory>)[] = [
  ({ steps }, excess) => ({ steps: dropFirst(steps, excess) }),
  ({ used, changed, attachments }, excess) => ({
    used: dropFirst(used, excess, SHORT_LIST),
    changed: changed.slice(-SHORT_LIST * 3),
    attachments: attachments.slice(-SHORT_LIST),
  }),
  ({ summary }, excess, room) => ({ summary: shorten(summary, Math.max(room / 2, textTokens(summary) - excess)) }),
  ({ requests }, excess) => ({ requests: clipLongest(requests, excess) }),
  ({ requests }, excess) => ({ requests: dropStalest(requests, excess) }),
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

function dropFirst(lines: string[], excess: number, keep = 0): string[] {
  let count = 0;
  for (let freed = 0; freed < excess && count < lines.length - keep; count++) freed += textTokens(lines[count] ?? "");
  return lines.slice(count);
}

function clipLongest(requests: Requests, excess: number): Requests {
  const sizes = requests.map(({ text }) => textTokens(text));
  const share = Math.max(LEAST_REQUEST_TOKENS, evenShare(sizes, sum(sizes, (size) => size) - excess));
  return requests.map(({ id, text }) => ({ id, text: clipToTokens(text, share, cutMark(id)) }));
}

/**
 * Drops messages by their size times their age, so that a rule of one line outlives the pasted text around it. The
 * first message stays, since it tends to hold the goal.
 */
function dropStalest(requests: Requests, excess: number): Requests {
  const candidates = requests.slice(1).map(({ id, text }, index, later) => {
    const tokens = textTokens(text);
    return { id, tokens, staleness: tokens * (later.length - index) };
  });
  const dropped = new Set<number>();
  let freed = 0;
  for (const { id, tokens } of candidates.sort((a, b) => b.staleness - a.staleness)) {
    if (freed >= excess) break;
    dropped.add(id);
    freed += tokens;
  }
  return requests.filter(({ id }) => !dropped.has(id));
}
