import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { answerIs, writeFiles } from "../task.js";
import { tasks } from "./index.js";

it.each(tasks)("judges $name unsolved as it starts, and solved by its solution", async (task) => {
  const folder = mkdtempSync(join(tmpdir(), "task-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  await writeFiles(folder, task.files);
  expect(await task.isSolved(folder)).toBe(false);
  await writeFiles(folder, task.solution);
  expect(await task.isSolved(folder)).toBe(true);
});

it.each([
  ["The port is 6543.", true],
  ["65432", false],
  ["12, 6543, 80", false],
])("takes %j for the answer 6543: %s", async (answer, isRight) => {
  const folder = mkdtempSync(join(tmpdir(), "task-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await writeFiles(folder, { "answer.txt": answer });
  expect(answerIs("6543").isSolved(folder)).toBe(isRight);
});
