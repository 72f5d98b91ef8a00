// What steering adds to a step, in a short run and a long one.
import { createAgent, defineTool, type Extension, type Model } from "@keelson/core";
import { steering } from "../src/index.js";

const page = "A line of an ordinary source file.\n".repeat(100);
const look = defineTool({
  name: "look",
  description: "Look.",
  input: {},
  readOnly: true,
  execute: ({ n }) => page + n,
});

async function msPerStep(steps: number, extensions: Extension[]): Promise<number> {
  let n = 0;
  const model: Model = {
    id: "bench/model",
    info: {},
    async *stream() {
      if (++n === steps) yield { type: "text_delta", text: "Done." };
      else yield { type: "part", part: { type: "tool_call", id: `call_${n}`, name: "look", input: { n } } };
    },
  };
  const before = process.cpuUsage();
  const { outcome } = await createAgent({ model, tools: [look], extensions, maxSteps: steps }).run("Go").result;
  if (outcome !== "done") throw new Error(`The run ended as ${outcome}.`);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / steps;
}

await msPerStep(300, steering());
const rows = [];
for (const steps of [100, 1000]) {
  const [bare, steered] = [await msPerStep(steps, []), await msPerStep(steps, steering())];
  rows.push({
    steps,
    "bare ms": bare.toFixed(2),
    "steered ms": steered.toFixed(2),
    ratio: (steered / bare).toFixed(1),
  });
}
console.table(rows);
