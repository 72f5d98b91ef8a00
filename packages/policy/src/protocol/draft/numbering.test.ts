import { expect, it } from "vitest";
import { draft } from "./draft.fixture.js";

const STEPS = "1. Wash\n2. Dry\n3. Fold";

it.each([
  ["add", "Rinse after washing", "1. Wash\n2. Rinse\n2. Dry\n3. Fold", "1. Wash\n2. Rinse\n3. Dry\n4. Fold"],
  ["add", "Rinse after washing", "1. Wash\n2. Rinse\n3. Dry\n4. Fold", "1. Wash\n2. Rinse\n3. Dry\n4. Fold"],
  ["add", "Stack at the end", `${STEPS}\n3. Stack`, `${STEPS}\n4. Stack`],
  ["remove", "Drop the wash", "1. Dry\n2. Fold", "1. Dry\n2. Fold"],
  ["remove", "Do not dry", "1. Wash\n3. Fold", "1. Wash\n2. Fold"],
])("counts the steps of a list anew: %s, %s, from %j", async (kind, request, copy, text) => {
  expect((await draft(["a.md", STEPS], request, [copy], { kind })).text).toBe(text);
});

it.each([
  ["all have one number", "1. Wash\n1. Dry", "1. Wash\n1. Rinse\n1. Dry"],
  ["are days", "3. Mai Wash\n9. Mai Dry", "3. Mai Wash\n5. Mai Rinse\n9. Mai Dry"],
  ["are of the next list", "1. Wash\n2. Dry\n\nOr:\n3. Air", "1. Wash\n2. Dry\n3. Rinse\n\nOr:\n3. Air"],
])("leaves numbers that %s", async (_, known, copy) => {
  expect((await draft(["a.md", known], "Add rinse", [copy], { kind: "add" })).text).toBe(copy);
});

it.each([
  ["1. Mai Wash\n2. Mai Dry\n3. Mai Fold"],
  ["1. 5. Wash\n2. 5. Dry\n3. 5. Fold"],
  ["17. Wash\n18. Dry\n19. Fold"],
])("moves no day up when one is removed from %j", async (known) => {
  const copy = known.replace(/.*Dry\n/, "");
  expect((await draft(["a.md", known], "Do not dry", [copy], { kind: "remove" })).text).toBe(copy);
});
