import { expect, it } from "vitest";
import { draft } from "./draft.fixture.js";

const KNOWN = "Ask Philippa Voss.\nPhilippa leads the tour.\nThe tables are laid.";

it.each([
  ["She is Phillippa, not Philippa", KNOWN.replaceAll("Philippa", "Phillippa")],
  ["One table, or the tables?", undefined],
  ["Philippa is Phillippa or Phelippa", undefined],
])("corrects a spelling that the model has copied as it stood: %s", async (request, after) => {
  expect((await draft(["a.md", KNOWN], request, [KNOWN], { kind: "replace" })).text).toBe(after);
});
