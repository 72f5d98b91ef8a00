import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { steered } from "../../steering.fixture.js";

it.each([
  ["rename", "order_total(calc_total)"],
  ["one", "calc_tot(calc_total)"],
])("carries a new name to the other files without the model, where the answer is %s", async (places, after) => {
  const changes = { "changes cart.txt": "written", "changes bill.txt": "written" };
  const answers = { intent: "change", kind: "replace", else: "edits", file: "cart.txt", places, ...changes };
  const agent = steered(["```\ndef order_total\n```"], {
    files: { "cart.txt": "def calc_tot", "bill.txt": "calc_tot(calc_total)" },
    model: { id: "ollama/qwen3:1.7b", answers },
  });
  expect((await agent.run("Rename calc_tot to order_total")).outcome).toBe("done");
  expect(readFileSync(join(agent.root, "bill.txt"), "utf8")).toBe(after);
});
