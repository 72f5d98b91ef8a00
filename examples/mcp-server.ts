import { createAgent } from "@keelson/core";
import { serveMcp } from "@keelson/mcp";
import { permissions } from "@keelson/policy";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace, fileTools } from "@keelson/tools-fs";

// A read-only file server for the current folder. The client brings the model, so this one is never asked.
const agent = createAgent({
  model: scriptedModel([]),
  workspace: diskWorkspace(process.cwd()),
  tools: fileTools().filter(({ readOnly }) => readOnly === true),
  extensions: [permissions()],
});
await serveMcp(agent, { name: "files", version: "1.0.0" });
await agent.dispose();
