import type { Entry, SetupContext } from "@keelson/core";

/** Computes a value once for each run, so that a file that changes during the run cannot move the cached prefix. */
export function perRun<Value>(compute: (context: SetupContext) => Value): (context: SetupContext) => Value {
  const values = new WeakMap<Entry, Value>();
  return (context) => {
    const start = context.log.entries[context.runId];
    if (!start) return compute(context);
    const value = values.get(start) ?? compute(context);
    values.set(start, value);
    return value;
  };
}

/** Passes each warning on once, since the files behind them are read again for every run. */
export function onceEach(): (context: SetupContext, warnings: readonly string[]) => void {
  const given = new Set<string>();
  return (context, warnings) => {
    for (const warning of warnings) {
      if (!given.has(warning)) context.warn(warning);
      given.add(warning);
    }
  };
}
