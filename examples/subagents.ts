import { createAgent, textOf } from "@keelson/core";
import { permissions, subagents } from "@keelson/policy";
import { scriptedModel } from "@keelson/testkit";

const spawn = (task: string) => ({ name: "spawn_agent", input: { task } });
const lead = [
  { calls: [spawn("Review the API."), spawn("Review the UI.")] },
  { calls: [{ name: "wait_agents" }] },
  "Both reviews found nothing.",
];
// The one model answers for all three agents.
const model = scriptedModel(({ messages }) =>
  messages.some((message) => textOf(message) === "Review the release.") ? (lead.shift() ?? "") : "No findings.",
);

const agent = createAgent({ model, extensions: [permissions(), subagents({ maxConcurrent: 2 })] });
for await (const event of agent.run("Review the release.")) {
  if (event.type === "tool_end") console.log(textOf(event.result));
}
await agent.dispose();
