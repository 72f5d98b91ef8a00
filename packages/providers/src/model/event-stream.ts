import type { ModelEvent } from "@keelson/core";
import type { Emit } from "../provider.js";

const DONE = { done: true, value: undefined } as const;

/**
 * Turns pushed events into an async iterable. Deltas that arrive while the reader is busy are joined, so a fast
 * stream costs a promise for each network read and not for each token. `stop` aborts when the reader leaves early.
 */
export function eventStream(produce: (emit: Emit, stop: AbortController) => Promise<void>): AsyncIterable<ModelEvent> {
  return {
    [Symbol.asyncIterator]() {
      const stop = new AbortController();
      let queue: ModelEvent[] = [];
      let taken = 0;
      let ending: { error?: unknown } | undefined;
      let wake: (() => void) | undefined;

      function emit(event: ModelEvent): void {
        if (ending) return;
        const joined = queue.length > taken && join(queue[queue.length - 1], event);
        if (joined) queue[queue.length - 1] = joined;
        else queue.push(event);
        wake?.();
        wake = undefined;
      }

      function end(how: { error?: unknown }): void {
        ending ??= how;
        wake?.();
      }

      produce(emit, stop).then(
        () => end({}),
        (error) => end({ error }),
      );

      return {
        async next() {
          if (taken === queue.length && !ending) {
            [queue, taken] = [[], 0];
            await new Promise<void>((resolve) => {
              wake = resolve;
            });
          }
          const value = queue[taken];
          if (value) taken++;
          else if (ending && "error" in ending) throw ending.error;
          return value ? { done: false, value } : DONE;
        },
        async return() {
          if (!ending) stop.abort();
          end({});
          return DONE;
        },
      };
    },
  };
}

function join(last: ModelEvent | undefined, next: ModelEvent): ModelEvent | undefined {
  if (next.type === "text_delta" || next.type === "reasoning_delta") {
    return last?.type === next.type ? { type: next.type, text: last.text + next.text } : undefined;
  }
  const sameCall = next.type === "tool_call_delta" && last?.type === next.type && last.name === next.name;
  return sameCall ? { type: next.type, name: next.name, text: last.text + next.text } : undefined;
}
