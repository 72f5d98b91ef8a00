import { defineTool, type Tool, type Workspace } from "@keelson/core";
import { decodeText, unencodable } from "@keelson/node";
import { z } from "zod";
import { findProject, type MemoryPlaces } from "../project/places.js";
import { mainFileIn } from "./discover.js";

const input = z.object({
  text: z.string().trim().min(1).max(2000).describe("One short rule or fact"),
  scope: z
    .enum(["project", "local", "user"])
    .default("project")
    .describe("project: shared with the team; local: this user, this project; user: all projects"),
});

type Input = z.infer<typeof input>;

/** It writes through the workspace, so that permissions and checkpoints treat it like any other edit. */
export function memoryTool({ cwd, home, encoding }: MemoryPlaces): Tool<Input> {
  async function fileFor({ scope }: Input): Promise<string> {
    const folder = scope === "user" ? home : (await findProject({ cwd })).cwd;
    if (!folder) throw new Error('There is no user folder here. Use the scope "local".');
    return mainFileIn(folder, scope);
  }

  return defineTool({
    name: "memory",
    description:
      "Save a lasting rule or fact for future conversations. Use it when the user asks you to remember something.",
    input,
    access: async (note) => ({ writes: [await fileFor(note)] }),
    preview: async (note, { workspace }) =>
      (await planAddition(workspace, await fileFor(note), note.text, encoding)).diff,
    async execute(note, { workspace }) {
      const file = await fileFor(note);
      const { display, content, diff, isNew } = await planAddition(workspace, file, note.text, encoding);
      if (!diff) return `${display} already says that.`;
      await workspace.write(file, content);
      return {
        content: `Saved to ${display}.`,
        details: { summary: display, diff, ...(isNew && { created: [display] }) },
      };
    },
  });
}

async function planAddition(
  workspace: Workspace,
  file: string,
  text: string,
  legacy?: string,
): Promise<{ display: string; content: Uint8Array; diff?: string; isNew: boolean }> {
  const { display } = await workspace.locate(file);
  const isNew = !(await workspace.stat(file));
  const bytes = isNew ? new Uint8Array() : await workspace.read(file);
  const { text: old = "", codec } = (await decodeText(bytes, { setting: legacy })) ?? {};
  if (!codec || /[\ufffd\0]/.test(old))
    throw new Error(`${display} is not UTF-8, so it was left alone. Ask the user to save it as UTF-8.`);

  // One line, so that a note can never be an include or front matter.
  const line = `- ${text.replace(/^[-*]\s+/, "").replaceAll(/\s+/g, " ")}`;
  const lines = old ? old.replace(/\r?\n$/, "").split(/\r?\n/) : [];
  if (lines.includes(line)) return { display, content: bytes, isNew };

  const lineEnd = old.includes("\r\n") ? "\r\n" : "\n";
  if (unencodable(line, codec)) {
    throw new Error(`${display} is in ${codec.name}, which cannot hold that text. Use plainer characters.`);
  }
  const added = codec.encode((old && !old.endsWith("\n") ? lineEnd : "") + line + lineEnd);
  // The old bytes stay as they are, so a wrong encoding loses nothing.
  const content = Buffer.concat([bytes, added]);
  const diff = `--- a/${display}\n+++ b/${display}\n@@ -${lines.length},0 +${lines.length + 1} @@\n+${line}\n`;
  return { display, content, diff, isNew };
}
