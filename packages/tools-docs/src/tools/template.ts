import { defineTool, type Tool } from "@keelson/core";
import { z } from "zod";
import { extensionOf } from "../formats/formats.js";
import { renderTemplate } from "../library.js";
import type { DocumentToolOptions } from "../options.js";
import { loadFile } from "./load-file.js";
import { outputPath, saveFile } from "./save.js";
import { readText } from "./source.js";

const isWord = (path: string): boolean => /^do[ct]x$/.test(extensionOf(path));

function targetOf({ template, path }: { template: string; path: string }): string {
  if (isWord(template)) return outputPath(path, "docx");
  if (/^(docx|xlsx|pptx|pdf)$/.test(extensionOf(path))) {
    throw new Error(
      `path: only a .docx template makes an Office file. Fill this one as text, then use format_convert.`,
    );
  }
  return path;
}

export function templateRender({ encoding }: DocumentToolOptions): Tool {
  return defineTool({
    name: "template_render",
    description: "Fill a text or DOCX template's {{name}} tags and {{#list}}…{{/list}} loops, and save the result.",
    input: z.object({
      template: z.string().describe("The template's path"),
      path: z.string().describe("Where to save the result"),
      data: z.record(z.string(), z.unknown()),
    }),
    access: (input) => ({ reads: [input.template], writes: [targetOf(input)] }),
    async execute(input, context) {
      const { template, data } = input;
      const { workspace } = context;
      const target = targetOf(input);
      if ((await workspace.locate(template)).path === (await workspace.locate(target)).path) {
        throw new Error("path: it is the template itself, which would be lost. Give another name.");
      }
      const filled = isWord(template)
        ? await renderTemplate(await loadFile(workspace, template), data)
        : await renderTemplate(await readText(template, context, encoding), data, { format: extensionOf(target) });
      return saveFile(workspace, target, { data: filled });
    },
  });
}
