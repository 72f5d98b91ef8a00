import type { ViewItem } from "@keelson/core";
import { SUMMARY_PIN } from "./summary/memory.js";

/**
 * The ids of what always survives word for word: system messages, the latest entry of each pin, and the current
 * request, which is the user's last message and all of theirs from `requestFrom` on.
 */
export function keptIds(items: readonly ViewItem[], requestFrom = Number.POSITIVE_INFINITY): Set<number> {
  const kept = new Set<number>();
  const pins = new Map<string, { id: number; index: number }>();
  let lastRequest: number | undefined;
  items.forEach(({ id, origin, pin, message }, index) => {
    if (pin !== undefined && pin !== SUMMARY_PIN && id > (pins.get(pin)?.id ?? -1)) pins.set(pin, { id, index });
    if (origin === "user") lastRequest = id;
    if (message.role === "system" || (origin === "user" && id >= requestFrom)) kept.add(id);
  });
  if (lastRequest !== undefined) kept.add(lastRequest);

  // A pinned call or result holds its whole step, or the pair would be broken.
  for (const { index } of pins.values()) {
    const step = items.slice(stepStart(items, index), stepEnd(items, index));
    for (const { id } of step) kept.add(id);
  }
  return kept;
}

/** Where the step begins that holds `index`. A step is a message and the results that follow it. */
export function stepStart(items: readonly ViewItem[], index: number): number {
  let start = Math.max(0, index);
  while (start > 0 && items[start]?.message.role === "tool") start--;
  return start;
}

/** Where the step after the one that holds `index` begins. */
export function stepEnd(items: readonly ViewItem[], index: number): number {
  let end = index + 1;
  while (items[end]?.message.role === "tool") end++;
  return end;
}
