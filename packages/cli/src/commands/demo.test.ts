import { expect, it } from "vitest";
import { folderWith, keelson, serve } from "../program.fixture.js";

const inTemporaryFolder = () => ({ env: { TMPDIR: folderWith() } });

it("does its jobs with no model, and says that the model is scripted", async () => {
  const { code, stdout } = await keelson(["demo"], inTemporaryFolder());
  expect(stdout).toMatch(/scripted model.*✗ process.*✓ file_edit.*✓ process.*The tests pass/s);
  expect(code).toBe(0);
});

it("uses the configured model, and does not take its word for success", async () => {
  const server = await serve(() => "All fixed.");
  const { code, stdout } = await keelson(["demo", ...server.flags], inTemporaryFolder());
  expect(stdout).toContain("The tests still fail.");
  expect(code).toBe(1);
});
