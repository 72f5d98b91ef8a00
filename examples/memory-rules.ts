import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAgent, textOf } from "@keelson/core";
import { instructionFiles, pathRules, skills, taskState } from "@keelson/memory";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace, fileTools } from "@keelson/tools-fs";

const cwd = await mkdtemp(join(tmpdir(), "project-"));
await mkdir(join(cwd, ".keelson/rules"), { recursive: true });
await writeFile(join(cwd, "AGENTS.md"), "Answer in one sentence.");
await writeFile(join(cwd, ".keelson/rules/sql.md"), '---\npaths: "*.sql"\n---\nNever drop a table.');
await writeFile(join(cwd, "schema.sql"), "create table orders (id int);");

const model = scriptedModel([{ calls: [{ name: "file_read", input: { path: "schema.sql" } }] }, "It has one table."]);
const agent = createAgent({
  model,
  workspace: diskWorkspace(cwd),
  tools: fileTools(),
  extensions: [instructionFiles({ cwd }), pathRules({ cwd }), skills({ cwd }), taskState()],
});
await agent.run("What is in the schema?").result;
await agent.dispose();

// AGENTS.md was there from the start. The SQL rule joined once schema.sql had been read.
console.log(model.requests.at(-1)?.messages.map(textOf).join("\n"));
await rm(cwd, { recursive: true });
