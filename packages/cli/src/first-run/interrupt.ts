/** Lets Ctrl+C cancel this work, and leaves no handler behind for the screen that follows. */
export async function untilInterrupted<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const cancel = (): void => controller.abort();
  process.once("SIGINT", cancel);
  return work(controller.signal).finally(() => process.off("SIGINT", cancel));
}
