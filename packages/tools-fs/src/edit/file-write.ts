import { type AgentContext, defineTool, type Tool } from "@keelson/core";
import { BOM, codecFor, codecNamed } from "@keelson/node";
import { z } from "zod";
import type { FileToolOptions } from "../options.js";
import { unifiedDiff } from "../text/diff.js";
import { encodeExactly } from "../text/encoding.js";
import { type Change, clipDiff, commit, currentBytes } from "./change.js";

const input = z.object({ path: z.string(), content: z.string(), encoding: z.string().optional() });

export function fileWrite(options: FileToolOptions): Tool {
  return defineTool({
    name: "file_write",
    description: "Create a text file and its folders, or replace all of one that you have read.",
    input,
    access: ({ path }) => ({ writes: [path] }),
    preview: async (write, context) => clipDiff((await plan(write, context, options)).diff),
    async execute(write, context) {
      const change = await plan(write, context, options);
      const details = await commit(write.path, change, context, options);
      // A small model writes a file again and again until it hears that there is nothing left to do.
      if (change.isSame) {
        return { content: `${change.display} already has this content. It needs no further write.`, details };
      }
      return { content: `${change.isNew ? "Created" : "Replaced"} ${change.display}: ${details.summary}.`, details };
    },
  });
}

async function plan(
  { path, content, encoding }: z.infer<typeof input>,
  context: AgentContext,
  options: FileToolOptions,
): Promise<Change & { isSame: boolean }> {
  const old = await currentBytes(path, context, options, "whole");
  const oldCodec = old && (await codecFor(old, { setting: options.encoding }));
  const before = old && (oldCodec?.decode(old) ?? "");
  const codec = encoding || !oldCodec ? await codecNamed(encoding || "utf-8") : oldCodec;

  // The model never sees line ends or a byte-order mark, so a file that it rewrites keeps its own.
  const usesCrlf = before?.includes("\r\n") && !/(?<!\r)\n/.test(before);
  const hasMark =
    /^utf-?16/i.test(codec.name) && !oldCodec ? true : before?.startsWith(BOM) && /^utf/i.test(codec.name);
  const body = usesCrlf ? content.replace(/\r?\n/g, "\r\n") : content;
  const text = hasMark && !body.startsWith(BOM) ? BOM + body : body;

  const { display } = await context.workspace.locate(path);
  const bytes = encodeExactly(text, codec, path, "Set encoding to save it in another, such as utf-8.");
  const isSame = old !== undefined && Buffer.compare(old, bytes) === 0;
  return { display, bytes, isNew: !old, isSame, diff: await unifiedDiff(display, before, text) };
}
