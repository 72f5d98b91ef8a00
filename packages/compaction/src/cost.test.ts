import { expect, test } from "vitest";
import { baselineCost, replay, seededRun } from "./workload.fixture.js";

test.each([
  [32_000, 0.85, 0.7],
  [128_000, 0.65, 0.55],
])("a run in %i tokens costs less than the usual policies", async (window, ofSummary, ofSliding) => {
  const steps = seededRun(1);
  const run = await replay(steps, window);
  expect(run).toMatchObject({ outcome: "done", stepsWithCutTail: 0 });
  expect(run.largest).toBeLessThan(window);
  expect(run.cost / baselineCost(steps, window, false)).toBeLessThan(ofSummary);
  expect(run.cost / baselineCost(steps, window, true)).toBeLessThan(ofSliding);
});
