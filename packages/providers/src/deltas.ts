import type { ModelEvent } from "@keelson/core";
import type { Emit } from "./provider.js";

/** One delta for two, if the second goes on where the first ends. */
export function joinDeltas(last: ModelEvent | undefined, next: ModelEvent): ModelEvent | undefined {
  if (next.type === "text_delta" || next.type === "reasoning_delta") {
    return last?.type === next.type ? { type: next.type, text: last.text + next.text } : undefined;
  }
  const sameCall = next.type === "tool_call_delta" && last?.type === next.type && last.name === next.name;
  return sameCall ? { type: next.type, name: next.name, text: last.text + next.text } : undefined;
}

export interface DeltaBatch {
  emit: Emit;
  flush(): void;
}

/** Joins neighbouring deltas until `flush`, so that the reply passes run once for a burst and not for each token. */
export function batchDeltas(out: Emit): DeltaBatch {
  let held: ModelEvent | undefined;
  function flush(): void {
    const event = held;
    held = undefined;
    if (event) out(event);
  }
  return {
    flush,
    emit(event) {
      const joined = joinDeltas(held, event);
      if (!joined) flush();
      held = joined ?? event;
    },
  };
}
