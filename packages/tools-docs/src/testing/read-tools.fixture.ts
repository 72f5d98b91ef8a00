import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAgent, type ModelInfo, type ToolResult } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace } from "@keelson/tools-fs";
import { onTestFinished } from "vitest";
import { documentTools } from "../tools/document-tools.js";

interface Folder {
  call(name: string, input: Record<string, unknown>): Promise<ToolResult & { text: string }>;
  saved(path: string): string;
}

/** A workspace that holds these files until the test ends, with the reading tools to call in it. */
export function folderWith(files: Record<string, string | Uint8Array>, info: ModelInfo = {}): Folder {
  const root = mkdtempSync(join(tmpdir(), "keelson-read-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) writeFileSync(join(root, path), content);
  const agent = createAgent({
    model: { ...scriptedModel([]), info },
    workspace: diskWorkspace(root),
    tools: documentTools(),
  });
  return {
    async call(name, input) {
      const result = await agent.callTool(name, input);
      return { ...result, text: result.content.map((part) => (part.type === "text" ? part.text : "")).join("") };
    },
    saved: (path) => readFileSync(join(root, path), "utf8"),
  };
}
