import type { Outcome } from "@keelson/core";

export const EXIT = { done: 0, failed: 1, usage: 2, unfinished: 3, cancelled: 130 } as const;

export function exitCodeOf(outcome: Outcome): number {
  return outcome === "done" || outcome === "failed" || outcome === "cancelled" ? EXIT[outcome] : EXIT.unfinished;
}

/** A mistake in the command line or the settings. Its message says how to put it right. */
export function usageError(message: string): Error {
  return Object.assign(new Error(message), { exitCode: EXIT.usage });
}

/** Aborts on Ctrl+C or a request to end, so that tools stop and the log closes. A second signal exits at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => (controller.signal.aborted ? process.exit(EXIT.cancelled) : controller.abort()));
  }
  return controller.signal;
}
