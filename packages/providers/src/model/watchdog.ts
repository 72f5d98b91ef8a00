import { modelError } from "@keelson/core";
import type { Profile } from "../profiles/profile.js";

/** A large model on a CPU can read its prompt for many minutes. */
const FIRST_TOKEN_MS = 30 * 60_000;
/** Some servers say nothing while the model writes a long call. */
const IDLE_MS = 5 * 60_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/**
 * Runs one request, and ends it if the model stays silent or the caller cancels. `work` calls `alive` for each piece
 * of the reply. A server's keep-alive lines do not count, since a stuck server still sends them.
 */
export function watched(
  work: (alive: () => void) => Promise<void>,
  { firstTokenTimeoutMs = FIRST_TOKEN_MS, idleTimeoutMs = IDLE_MS }: Profile,
  stop: AbortController,
  signal: AbortSignal | undefined,
): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  let cancel = (): void => undefined;
  return new Promise<void>((resolve, reject) => {
    const fail = (error: Error): void => {
      reject(error);
      stop.abort(error);
    };
    const allow = (ms: number, setting: string): void => {
      const message = `The model sent nothing for ${ms / 1000} s. If it is only slow, raise ${setting} in its profile.`;
      clearTimeout(timer);
      timer = setTimeout(() => fail(modelError("network", message)), Math.min(ms, LONGEST_TIMER_MS));
    };
    cancel = () => fail(modelError("cancelled", "The request was cancelled."));
    if (signal?.aborted) return cancel();
    signal?.addEventListener("abort", cancel);

    let begun = false;
    allow(firstTokenTimeoutMs, "firstTokenTimeoutMs");
    work(() => {
      if (begun || stop.signal.aborted) timer?.refresh();
      else allow(idleTimeoutMs, "idleTimeoutMs");
      begun = true;
    }).then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  });
}
