import type { Model, ViewItem } from "@keelson/core";
import { type Budgets, limitFor } from "../budgets.js";
import { stepEnd, stepStart } from "../kept.js";
import { type AccessOf, remember } from "../summary/digest.js";
import { isNote, type Memory, noteOf } from "../summary/memory.js";
import { itemTokens } from "../tokens/estimate.js";

/** A view on its way through the stages. The boundary note among its items is `memory`, written out. */
export interface Draft {
  items: readonly ViewItem[];
  memory: Memory;
}

/** What holds still during one compaction. */
export interface Job {
  budgets: Budgets;
  /** The estimated tokens of the instructions and tools. */
  overhead: number;
  /** The server's tokens for each estimated one. */
  scale: number;
  /** The server has counted a request, so `scale` can be trusted. */
  isCalibrated: boolean;
  kept: ReadonlySet<number>;
  accessOf?: AccessOf;
  /** Without one, the summary stage is skipped. */
  summarizer?: { model: Model; contextWindow: number };
  focus?: string;
  signal?: AbortSignal;
}

/** How the room under the trigger is shared out, in estimated tokens, after what cannot be cut. */
export interface Layout {
  /** The ids of the latest steps, which stay. */
  recent: ReadonlySet<number>;
  recentRoom: number;
  /** What all that is older must come down to. It is well under what would fit, so that cuts come in batches. */
  oldRoom: number;
  room: number;
}

export const tokensOf = (items: readonly ViewItem[], { overhead, scale }: Job): number =>
  Math.ceil((overhead + itemTokens(items)) * scale);

export const fixedTokens = (items: readonly ViewItem[], job: Job): number =>
  tokensOf(
    items.filter(({ id }) => job.kept.has(id)),
    job,
  );

export const cuttableTokens = (items: readonly ViewItem[], { kept }: Job): number =>
  itemTokens(items.filter(({ id }) => !kept.has(id)));

/** Protects the latest messages where they fit, and always the last step. */
export function layOut(items: readonly ViewItem[], job: Job): Layout {
  const { budgets, scale } = job;
  const fixed = fixedTokens(items, job);
  const underTrigger = Math.max(0, limitFor(budgets, fixed) - fixed - 1) / scale;
  const stepsFrom = (start: number): ViewItem[] => items.slice(start).filter((item) => !isNote(item));
  const sizeFrom = (start: number): number => cuttableTokens(stepsFrom(start), job);

  let start = stepStart(items, items.length - Math.max(1, budgets.protectedMessages));
  const leastOldRoom = Math.min(budgets.reserve / scale, underTrigger / 3);
  // No summary has to read the protected messages, so they may pass the trigger as long as a reply still fits.
  const needed = sizeFrom(start) + leastOldRoom + 1;
  const mayStretch = job.isCalibrated && fixed + needed * scale <= budgets.contextWindow - budgets.reserve * 0.75;
  const room = mayStretch ? Math.max(underTrigger, needed) : underTrigger;
  const recentRoom = room - leastOldRoom;
  const lastStep = stepStart(
    items,
    items.findLastIndex(({ id }) => !job.kept.has(id)),
  );
  while (start < lastStep && sizeFrom(start) > recentRoom) start = stepEnd(items, start);

  const oldRoom = Math.max(leastOldRoom, (room - sizeFrom(start)) / 2);
  return { recent: new Set(stepsFrom(start).map(({ id }) => id)), recentRoom, oldRoom, room };
}

export const oldItems = ({ items }: Draft, { kept }: Job, { recent }: Layout): ViewItem[] =>
  items.filter(({ id }) => !kept.has(id) && !recent.has(id));

/** Moves whole steps out of the view and into its one boundary note, which stands where the last of them stood. */
export function fold(draft: Draft, leaving: readonly ViewItem[], job: Job, revise = (memory: Memory) => memory): Draft {
  const ids = new Set(leaving.map(({ id }) => id));
  const leaves = (item: ViewItem): boolean => ids.has(item.id) || isNote(item);
  const place = draft.items.findLastIndex(leaves);
  if (leaving.length === 0 || place < 0) return draft;

  const memory = revise(
    remember(
      draft.memory,
      leaving.filter((item) => !isNote(item)),
      job.accessOf,
    ),
  );
  const items = draft.items.flatMap((item, index) => (index === place ? noteOf(memory) : leaves(item) ? [] : item));
  return { items, memory };
}
