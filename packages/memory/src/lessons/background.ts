/** Work that gives way to runs, since a local server may have room for one request at a time. */
export interface Background {
  /** A job must not reject. If its signal has aborted when it ends, it is done again later. */
  add(job: (pause: AbortSignal) => Promise<void>): void;
  pause(): void;
  /** Resolves when every job is done, or at the next pause. */
  resume(): Promise<void>;
}

export function createBackground(): Background {
  const jobs: Parameters<Background["add"]>[0][] = [];
  let controller = new AbortController();
  let working = Promise.resolve();

  async function work(signal: AbortSignal): Promise<void> {
    for (let job = jobs[0]; job && !signal.aborted; job = jobs[0]) {
      await job(signal);
      if (!signal.aborted) jobs.shift();
    }
  }

  return {
    add: (job) => void jobs.push(job),
    pause() {
      controller.abort();
      controller = new AbortController();
    },
    resume() {
      const { signal } = controller;
      working = working.then(() => work(signal));
      return working;
    },
  };
}
