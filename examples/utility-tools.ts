import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAgent, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace } from "@keelson/tools-fs";
import { utilityTools } from "@keelson/tools-util";

const root = mkdtempSync(join(tmpdir(), "data-"));
writeFileSync(join(root, "sales.csv"), 'region,amount\nSeoul,"1,200"\nBusan,800\nSeoul,300\n');

const query = "SELECT region, sum(amount) AS total FROM sales GROUP BY region ORDER BY total DESC";
const model = scriptedModel([{ calls: [{ name: "sql", input: { path: "sales.csv", query } }] }, "Seoul, with 1,500."]);
const agent = createAgent({ model, workspace: diskWorkspace(root), tools: utilityTools() });

for await (const event of agent.run("Which region sold the most?")) {
  if (event.type === "tool_end") console.log(textOf(event.result));
}

await agent.dispose();
rmSync(root, { recursive: true });
