import { createLog, type WritableLog } from "./log.js";
import type { LogStore, LogWriter } from "./store.js";

/** An agent's claim on its conversation, which it can give up and take again. */
export interface Hold {
  open(): Promise<WritableLog>;
  release(): Promise<void>;
  /** The log as it was last held, if it ever was. */
  last(): WritableLog | undefined;
}

export function holdConversation(store: LogStore, conversationId: string): Hold {
  let opening: Promise<{ writer: LogWriter; log: WritableLog }> | undefined;
  let closing: Promise<unknown> = Promise.resolve();
  let last: WritableLog | undefined;

  async function take(): Promise<{ writer: LogWriter; log: WritableLog }> {
    await closing;
    const writer = await store.open(conversationId);
    try {
      last = createLog(writer);
      return { writer, log: last };
    } catch (error) {
      await writer.close();
      throw error;
    }
  }

  return {
    async open() {
      opening ??= take();
      // A conversation that is busy now may be free at the next attempt.
      opening.catch(() => (opening = undefined));
      return (await opening).log;
    },
    async release() {
      // Whoever asked for a conversation that would not open has heard why.
      const closed = opening?.catch(() => undefined).then((held) => held?.writer.close());
      opening = undefined;
      closing = Promise.allSettled([closing, closed]);
      await closing;
      await closed;
    },
    last: () => last,
  };
}
