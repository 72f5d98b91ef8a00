import { join } from "node:path";
import { expect, test } from "vitest";
import { projectWith } from "./project.fixture.js";
import { findTarget } from "./target.js";

const { root } = projectWith({ "a.txt": "  total\n total\ntotal\n   total\n" });
const labels = ["method Shape.total", "method (*Cart).total", "function total", "method impl T for Bag.total(int)"];
const client = { symbols: async () => labels.map((label, index) => ({ label, line: index + 1 })) };

test.each([
  ["Shape.total", 1, 3],
  ["Cart.total", 2, 2],
  ["(*Cart).total", 2, 2],
  ["total", 3, 1],
  ["total(a, b)", 3, 1],
  ["Bag::total", 4, 4],
])("%s means the declaration on line %i", async (query, line, character) => {
  expect(await findTarget(client, join(root, "a.txt"), { query })).toMatchObject({ line, character });
});
