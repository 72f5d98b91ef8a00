import type { ModelEvent } from "@keelson/core";
import { joinDeltas } from "../deltas.js";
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
        const joined = queue.length > taken && joinDeltas(queue[queue.length - 1], event);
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
