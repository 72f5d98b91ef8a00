import { createAgent, defineTool } from "@keelson/core";
import { permissions } from "@keelson/policy";
import { scriptedModel } from "@keelson/testkit";
import { z } from "zod";

const release = defineTool({
  name: "release",
  description: "Run a release command.",
  input: z.object({ command: z.string() }),
  access: ({ command }) => ({ commands: [command] }),
  execute: ({ command }) => `Pretended to run ${command}`,
});

const agent = createAgent({
  model: scriptedModel([]),
  tools: [release],
  extensions: [permissions({ mode: "ask", allow: ["process(git status*)"], deny: ["process(git push*)"] })],
  ask: async () => ({ decision: "no", text: "Not before the review." }),
});

for (const command of ["git status --short", "git status && git -C app push", "npm publish"]) {
  console.log((await agent.callTool("release", { command })).content);
}
