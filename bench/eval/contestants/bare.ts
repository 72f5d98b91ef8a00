// Keelson's loop, providers and everyday tools, with no extension at all.
import { join } from "node:path";
import { createAgent } from "@keelson/core";
import { conversationStore } from "@keelson/memory";
import { resolveModel } from "@keelson/providers";
import { documentTools } from "@keelson/tools-docs";
import { diskWorkspace, fileTools } from "@keelson/tools-fs";
import { shellTools } from "@keelson/tools-shell";
import type { Turn } from "../contestant.js";

const FILES = ["file_read", "file_write", "file_edit", "glob", "grep"];
const TOOLS = { code: [...FILES, "process"], cowork: [...FILES, "document_read", "docx_create", "excel_create"] };

const { task, prompt, model, baseUrl, contextWindow, maxSteps, home }: Turn = JSON.parse(process.argv[2] ?? "");
const agent = createAgent({
  model: resolveModel(model, { baseUrl, contextWindow, apiKey: process.env.KEELSON_API_KEY }),
  instructions: "Finish the user's task with your tools.",
  tools: [...fileTools(), ...shellTools(), ...documentTools()].filter(({ name }) => TOOLS[task.mode].includes(name)),
  workspace: diskWorkspace("."),
  store: conversationStore(join(home, "conversations")),
  conversationId: task.name,
  maxSteps,
});
for await (const event of agent.run(prompt)) {
  console.log(JSON.stringify(event.type === "run_end" ? { type: "result", ...event.result } : event));
}
await agent.dispose();
