import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAgent } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace } from "@keelson/tools-fs";
import { shellTools } from "@keelson/tools-shell";

const root = mkdtempSync(join(tmpdir(), "project-"));
writeFileSync(join(root, "package.json"), "{}");
writeFileSync(join(root, "sum.test.js"), 'require("node:test")("adds", () => require("node:assert").equal(2 + 2, 5));');

const model = scriptedModel([{ calls: [{ name: "test_loop" }] }, "One test fails: it expects 2 + 2 to be 5."]);
const agent = createAgent({ model, workspace: diskWorkspace(root), tools: shellTools({ timeoutSeconds: 60 }) });

for await (const event of agent.run("Do the tests pass?")) {
  if (event.type === "tool_end") console.log(event.result.details?.summary); // Tests failed
}

await agent.dispose(); // Ends any background process.
rmSync(root, { recursive: true });
