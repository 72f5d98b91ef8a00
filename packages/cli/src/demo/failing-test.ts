import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Scenario } from "./scenario.js";

const CART = `/** The price of a cart in cents, after a discount in percent. */
export function total(items, discountPercent = 0) {
  const sum = items.reduce((cents, item) => cents + item.cents, 0);
  return Math.round(sum * (1 - discountPercent / 100));
}
`;

const TEST = `import assert from "node:assert/strict";
import { test } from "node:test";
import { total } from "./cart.js";

test("takes off the discount", () => {
  assert.equal(total([{ cents: 1000, quantity: 1 }], 10), 900);
});

test("counts each item's quantity", () => {
  assert.equal(total([{ cents: 250, quantity: 4 }]), 1000);
});
`;

const runTests = { name: "process", input: { command: "node --test" } };
const fix = { path: "cart.js", old_string: "cents + item.cents", new_string: "cents + item.cents * item.quantity" };

export const failingTest: Scenario = {
  title: "Fix a failing test",
  folder: "cart",
  files: {
    "package.json": '{ "name": "cart", "type": "module", "scripts": { "test": "node --test" } }\n',
    "cart.js": CART,
    "cart.test.js": TEST,
  },
  prompt: "A test fails when I run `node --test`. Fix the code, not the test.",
  mode: "code",
  allow: ["process(node --test*)", "process(npm test*)", "process(npm run test*)"],
  script: [
    { calls: [runTests] },
    {
      calls: [
        { name: "grep", input: { pattern: "quantity" } },
        { name: "file_read", input: { path: "cart.js" } },
      ],
    },
    { calls: [{ name: "file_edit", input: fix }] },
    { calls: [runTests] },
    "total() in cart.js ignored each item's quantity. It now multiplies by it, and both tests pass.",
  ],
  async verify(folder) {
    if (readFileSync(join(folder, "cart.test.js"), "utf8") !== TEST)
      return { passed: false, text: "The test was changed." };
    const passed = spawnSync(process.execPath, ["cart.test.js"], { cwd: folder, timeout: 60_000 }).status === 0;
    return { passed, text: passed ? "The tests pass." : "The tests still fail." };
  },
};
