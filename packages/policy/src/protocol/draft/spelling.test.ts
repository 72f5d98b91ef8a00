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

it.each([
  ["장소: 본관 3층", "본관 3층에서 별관 2층으로 바뀌었어요", "장소: 본관 2층", "장소: 별관 2층"],
  ["In North Hall 3.", "Not North Hall 3, but South Hall 5", "In North Hall 5.", "In South Hall 5."],
  ["In room 3.", "Change room 3 into 5", "In room 5.", "In room 5."],
  ["시간은 3시", "시간은 3시인데 시간을 4시로", "시간은 4시", "시간은 4시"],
])("takes the name before a new value from the request: %s, %s", async (known, request, copy, text) => {
  expect((await draft(["a.txt", known], request, [copy], { kind: "replace" })).text).toBe(text);
});
