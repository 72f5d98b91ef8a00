import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createAgent, isToolResult, type ResultDetails, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace } from "@keelson/tools-fs";
import { onTestFinished } from "vitest";
import { openZip } from "../ooxml/zip.js";
import { documentTools } from "../tools/document-tools.js";

export interface Desk {
  root: string;
  /** Runs one tool as an agent would. */
  call(name: string, input: object): Promise<{ text: string; isError: boolean; details?: ResultDetails }>;
  bytes(path: string): Promise<Buffer>;
  text(path: string): Promise<string>;
}

/** A workspace with some files, which goes when the test ends. */
export async function desk(files: Record<string, string | Uint8Array> = {}): Promise<Desk> {
  const root = await mkdtemp(join(tmpdir(), "keelson-write-"));
  onTestFinished(() => rm(root, { recursive: true }));
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), content);
  }
  return {
    root,
    bytes: (path) => readFile(join(root, path)),
    text: (path) => readFile(join(root, path), "utf8"),
    async call(name, input) {
      const model = scriptedModel([{ calls: [{ name, input: { ...input } }] }, "Done."]);
      let details: ResultDetails | undefined;
      const watcher = {
        name: "watcher",
        afterTool(result: { details?: ResultDetails }): undefined {
          details = result.details;
        },
      };
      await createAgent({ model, workspace: diskWorkspace(root), tools: documentTools(), extensions: [watcher] }).run(
        "Go.",
      ).result;
      const result = model.requests.at(-1)?.messages.at(-1)?.content.find(isToolResult);
      return { text: result ? textOf(result) : "", isError: result?.isError === true, details };
    },
  };
}

/** The text of one part of an Office file. */
export async function partText(data: Uint8Array, name = "word/document.xml"): Promise<string> {
  return (await (await openZip(data)).bytes(name)).toString();
}
