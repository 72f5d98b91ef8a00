import { defineTool, type Tool } from "@keelson/core";
import { z } from "zod";
import { TARGETS } from "../convert/targets.js";
import { extensionOf } from "../formats/formats.js";
import { readDocument } from "../formats/read-document.js";
import type { Document } from "../model/document.js";
import type { DocumentToolOptions } from "../options.js";
import { loadFile } from "./load-file.js";
import { saveFile } from "./save.js";

const SPELLINGS: Record<string, string | undefined> = { markdown: "md", htm: "html", text: "txt" };
const nameOrNumber = z.union([z.string(), z.int()]).optional();

const input = z.object({
  path: z.string(),
  output: z.string().describe("The file to write. Its extension gives the format"),
  sheet: nameOrNumber,
  pages: nameOrNumber,
  section: z.string().optional(),
  encoding: z.string().optional(),
});

const extensions = (): string => [...TARGETS.keys()].map((extension) => `.${extension}`).join(", ");

export function formatConvert(options: DocumentToolOptions): Tool {
  return defineTool({
    name: "format_convert",
    description: `Convert a document to ${extensions()}. HTML serves as a preview.`,
    input,
    access: ({ path, output }) => ({ reads: [path], writes: [output] }),
    async execute({ path, output, encoding = options.encoding, ...choice }, context) {
      const { workspace, signal } = context;
      const extension = SPELLINGS[extensionOf(output)] ?? extensionOf(output);
      const render = TARGETS.get(extension);
      if (!render) throw new Error(`output: "${output}" must end in one of ${extensions()}.`);
      if ((await workspace.locate(path)).path === (await workspace.locate(output)).path) {
        throw new Error("output: it is the file being converted, which would be lost. Give another name.");
      }
      const data = await loadFile(workspace, path);
      const { withMarkdownRead } = await import("../markdown/parse.js");
      const document = withMarkdownRead(await readDocument(data, { ...choice, name: path, encoding, signal }));
      const isWhole = Object.values(choice).every((picked) => picked === undefined);
      const made = await render(document, context, { path, data, isWhole });
      const warnings = [document.warnings, made.warnings, sharedCsvWarning(document, extension)];
      return saveFile(workspace, output, { ...made, warnings: warnings.flatMap((some) => some ?? []) });
    },
  });
}

function sharedCsvWarning({ blocks }: Document, extension: string): string[] {
  const names = blocks.flatMap((block) => (block.type === "sheet" && block.rows.length > 0 ? [block.name] : []));
  if (extension !== "csv" || names.length < 2) return [];
  return [`The sheets ${names.join(", ")} follow one another in the file. Set sheet to convert only one.`];
}
