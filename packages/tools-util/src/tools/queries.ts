import { defineTool, type Tool } from "@keelson/core";
import { z } from "zod";
import { isolate } from "../isolate.js";
import type { UtilityOptions } from "../options.js";
import { readsOf, sourceFields, textIn } from "../source.js";

/** A pattern that takes longer than this is backtracking without end. */
const REGEX_SECONDS = 2;

function queryTool(name: "json" | "xml", description: string, query: z.ZodType<string>, options: UtilityOptions): Tool {
  return defineTool({
    name,
    description,
    input: z.lazy(() => z.object({ ...sourceFields, query })),
    readOnly: true,
    access: ({ path }) => readsOf(path),
    async execute(input, { workspace, signal }) {
      const text = await textIn(input, workspace, options);
      return isolate(name, { text, query: input.query }, signal, options.timeoutSeconds);
    },
  });
}

export function jsonTool(options: UtilityOptions): Tool {
  const query = z.string().default("$").describe("Such as $.items[?@.price > 10].name");
  return queryTool("json", "Query or validate JSON or JSON Lines with JSONPath.", query, options);
}

export function xmlTool(options: UtilityOptions): Tool {
  const query = z.string().default("/*").describe("Such as //item[@id='a']/name/text() or sum(//price)");
  return queryTool("xml", "Query or validate XML with XPath 1.0.", query, options);
}

export function regexTool(options: UtilityOptions): Tool {
  return defineTool({
    name: "regex",
    description: "List the matches of a JavaScript regular expression, or show the text with them replaced.",
    input: z.lazy(() =>
      z.object({
        pattern: z.string().min(1),
        flags: z.string().optional().describe("Such as i, m or s"),
        ...sourceFields,
        replacement: z.string().optional().describe("$1 is the first group. The file is not changed."),
      }),
    ),
    readOnly: true,
    access: ({ path }) => readsOf(path),
    async execute(input, { workspace, signal }) {
      const text = await textIn(input, workspace, options);
      return isolate("regex", { ...input, text }, signal, options.timeoutSeconds ?? REGEX_SECONDS);
    },
  });
}
