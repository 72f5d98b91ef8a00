import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAgent } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace, fileTools, openCheckpoints } from "@keelson/tools-fs";

const root = mkdtempSync(join(tmpdir(), "project-"));
const store = mkdtempSync(join(tmpdir(), "checkpoints-"));
writeFileSync(join(root, "app.ini"), "port = 80\r\n");

const model = scriptedModel([
  { calls: [{ name: "file_read", input: { path: "app.ini" } }] },
  { calls: [{ name: "file_edit", input: { path: "app.ini", old_string: "80", new_string: "8080" } }] },
  "The port is now 8080.",
]);
const agent = createAgent({ model, workspace: diskWorkspace(root, { checkpoints: store }), tools: fileTools() });
await agent.run("Move the app to port 8080.").result;

const checkpoints = openCheckpoints({ store, root, conversationId: agent.conversationId });
console.log(await checkpoints.diff());
console.log(await checkpoints.undo()); // { runId: 0, restored: ["app.ini"], kept: [] }
console.log(readFileSync(join(root, "app.ini"), "utf8")); // port = 80

for (const folder of [root, store]) rmSync(folder, { recursive: true });
