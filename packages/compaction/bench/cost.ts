// What seeded 300-step runs cost with compaction(), as a share of what two usual policies cost.
import { baselineCost, replay, seededRun } from "../src/workload.fixture.js";

const SEEDS = 5;
const rows = [];
for (const window of [32_000, 128_000]) {
  const total = { ours: 0, summarize: 0, slide: 0, summaries: 0, cutTails: 0 };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const steps = seededRun(seed);
    const { cost, summaries, stepsWithCutTail } = await replay(steps, window);
    total.ours += cost;
    total.summaries += summaries;
    total.cutTails += stepsWithCutTail;
    total.summarize += baselineCost(steps, window, false);
    total.slide += baselineCost(steps, window, true);
  }
  rows.push({
    window,
    "vs summary at 80%": (total.ours / total.summarize).toFixed(2),
    "vs sliding budget": (total.ours / total.slide).toFixed(2),
    "summaries a run": total.summaries / SEEDS,
    "steps with last 8 cut": `${total.cutTails} of ${SEEDS * 300}`,
  });
}
console.table(rows);
