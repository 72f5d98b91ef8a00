/** Carries items from a producer that never waits to one consumer, which may start late or never. */
export interface EventQueue<Item> extends AsyncIterable<Item> {
  push(item: Item): void;
  close(): void;
}

export function createEventQueue<Item>(): EventQueue<Item> {
  let waiting: Item[] = [];
  let isClosed = false;
  let isTaken = false;
  let wake: (() => void) | undefined;

  function notify(): void {
    wake?.();
    wake = undefined;
  }

  return {
    push(item) {
      if (!isClosed) waiting.push(item);
      notify();
    },
    close() {
      isClosed = true;
      notify();
    },
    async *[Symbol.asyncIterator]() {
      if (isTaken) throw new Error("A run's events can be iterated once. Use `onEvent` for a second listener.");
      isTaken = true;
      try {
        while (!isClosed || waiting.length > 0) {
          if (waiting.length === 0) await new Promise<void>((resolve) => (wake = resolve));
          const ready = waiting;
          waiting = [];
          for (const item of ready) yield item;
        }
      } finally {
        // A consumer that leaves early wants no more.
        isClosed = true;
        waiting = [];
      }
    },
  };
}
