/** Waits for `work`, but no longer than `ms` or than `signal` allows. True if the work settled, either way. */
export function settlesWithin(work: Promise<unknown>, ms: number, signal?: AbortSignal): Promise<boolean> {
  return new Promise((resolve) => {
    const end = (hasSettled: boolean): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
      resolve(hasSettled);
    };
    const giveUp = (): void => end(false);
    const timer = setTimeout(giveUp, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", giveUp);
    void Promise.allSettled([work]).then(() => end(true));
  });
}

export const inSeconds = (ms: number): string => `${ms / 1000} s`;
