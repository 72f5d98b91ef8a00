import { expect, it } from "vitest";
import { folderWith, keelson, serve } from "../program.fixture.js";

const inTemporaryFolder = () => ({ env: { TMPDIR: folderWith() } });

it("does its jobs with no model, and says that the model is scripted", async () => {
  const { code, stdout } = await keelson(["demo"], inTemporaryFolder());
  expect(stdout).toMatch(/scripted model.*✗ process.*✓ file_edit.*✓ process.*The tests pass/s);
  expect(stdout).toMatch(/✓ data_pivot.*✓ excel_create.*✓ docx_create.*\$95,160, led by Seoul.*totals match the CSV/s);
  expect(code).toBe(0);
});

it("uses the configured model, and does not take its word for success", async () => {
  const server = await serve(() => "All fixed.");
  const { code, stdout } = await keelson(["demo", ...server.flags], inTemporaryFolder());
  expect(stdout).toContain("The tests still fail.");
  expect(stdout).toContain("There is no sales.xlsx.");
  expect(code).toBe(1);
});
