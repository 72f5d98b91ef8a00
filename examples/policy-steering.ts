import { createAgent, defineTool } from "@keelson/core";
import { modePrompt, steering } from "@keelson/policy";
import { scriptedModel } from "@keelson/testkit";
import { z } from "zod";

const lookup = defineTool({
  name: "lookup",
  description: "Look up a key.",
  input: z.object({ key: z.string() }),
  execute: () => "No such key.",
});

// This model gets the tool's name wrong, and never gives up.
const model = scriptedModel(() => ({ calls: [{ name: "functions.Lookup", input: { key: "port" } }] }));

const agent = createAgent({ model, instructions: modePrompt(), tools: [lookup], extensions: steering() });
const { outcome, steps, reason } = await agent.run("Which port do we use?").result;
console.log(`${outcome} after ${steps} steps. ${reason}`);
await agent.dispose();
