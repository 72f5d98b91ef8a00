import { defineTool, type Tool } from "@keelson/core";
import { z } from "zod";
import { isolate } from "../isolate.js";
import type { UtilityOptions } from "../options.js";
import { readsOf, textIn } from "../source.js";

export function diffTool(options: UtilityOptions): Tool {
  return defineTool({
    name: "diff",
    description: "Compare two files or texts, line by line. Give a path or a text for each side.",
    input: z.lazy(() =>
      z.object({
        old_path: z.string().optional(),
        new_path: z.string().optional(),
        old_text: z.string().optional(),
        new_text: z.string().optional(),
        ignore_whitespace: z.boolean().optional(),
      }),
    ),
    readOnly: true,
    access: (input) => readsOf(input.old_path, input.new_path),
    async execute(input, { workspace, signal }) {
      async function side(age: "old" | "new"): Promise<{ name: string; text: string }> {
        const [path, text] = [input[`${age}_path`], input[`${age}_text`]];
        if (!path && text === undefined) throw new Error(`One side is missing. Give ${age}_path or ${age}_text.`);
        return { name: path || age, text: await textIn({ path, text }, workspace, options) };
      }
      const sides = { before: await side("old"), after: await side("new") };
      return isolate("diff", { ...sides, ignoreWhitespace: input.ignore_whitespace }, signal, options.timeoutSeconds);
    },
  });
}
