import type { Message } from "./message.js";

/**
 * Moves a cut, which falls just before `messages[index]`, to the nearest place where it parts no call from its
 * result. `earlier` keeps the pair after the cut, and `later` keeps it before. The history must be valid.
 */
export function safeCutPoint(
  messages: readonly Message[],
  index: number,
  direction: "earlier" | "later" = "earlier",
): number {
  let cut = Math.max(0, Math.min(index, messages.length));
  while (cut > 0 && messages[cut]?.role === "tool") cut += direction === "earlier" ? -1 : 1;
  return cut;
}
