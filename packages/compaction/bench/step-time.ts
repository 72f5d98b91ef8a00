// The time that compaction adds to a step, early and late in one run of 10,000 steps.
import type { Extension } from "@keelson/core";
import { compaction } from "../src/index.js";
import { replay, seededRun } from "../src/workload.fixture.js";

const SPAN = 3000;
const rows = [];
for (const window of [8000, 32_000, 128_000]) {
  const times: number[] = [];
  const inner = compaction();
  const timed: Extension = {
    ...inner,
    async beforeStep(context) {
      const start = performance.now();
      const plan = await inner.beforeStep?.(context);
      times.push(performance.now() - start);
      return plan;
    },
  };
  await replay(seededRun(1, 10_000), window, timed);
  const mean = (from: number): number => times.slice(from, from + SPAN).reduce((a, b) => a + b) / SPAN;
  const [early, late] = [mean(1000), mean(7000)];
  rows.push({
    window,
    "steps 1,000 to 4,000, ms": early.toFixed(3),
    "steps 7,000 to 10,000, ms": late.toFixed(3),
    ratio: (late / early).toFixed(2),
  });
}
console.table(rows);
