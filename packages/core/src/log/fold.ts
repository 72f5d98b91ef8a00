import type { Entry } from "./entry.js";
import type { Log } from "./log.js";

/**
 * Derives state from a log, reading each entry once however often it is asked. State that is derived this way
 * survives a restart, and costs the same at step 10,000 as at step 10.
 *
 * @param add - Returns the state after one more entry. It may change the state in place.
 */
export function foldLog<State>(initial: () => State, add: (state: State, entry: Entry) => State): (log: Log) => State {
  const folds = new WeakMap<Log, { state: State; seen: number }>();
  return (log) => {
    const fold = folds.get(log) ?? { state: initial(), seen: 0 };
    folds.set(log, fold);
    for (const entry of log.entries.slice(fold.seen)) {
      fold.state = add(fold.state, entry);
      fold.seen++;
    }
    return fold.state;
  };
}
