import { defineTool, type Tool } from "@keelson/core";
import { z } from "zod";
import type { Document } from "../model/document.js";
import type { DocumentToolOptions } from "../options.js";
import { extensionOf } from "../read/formats.js";
import { readDocument } from "../read/read-document.js";
import type { ReadOptions } from "../read/source.js";
import { loadFile } from "../read/tool/load-file.js";
import { saveFile } from "../write/save.js";
import { type Target, targets } from "./targets.js";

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

const extensions = (): string => targets.map(({ extension }) => `.${extension}`).join(", ");

export function formatConvert(options: DocumentToolOptions): Tool {
  return defineTool({
    name: "format_convert",
    description: `Convert a document to ${extensions()}. HTML serves as a preview.`,
    input,
    access: ({ path, output }) => ({ reads: [path], writes: [output] }),
    async execute({ path, output, encoding = options.encoding, ...choice }, context) {
      const { workspace, signal } = context;
      const target = targetFor(output);
      if ((await workspace.locate(path)).path === (await workspace.locate(output)).path) {
        throw new Error("output: it is the file being converted, which would be lost. Give another name.");
      }
      const document = await readSource(await loadFile(workspace, path), { ...choice, name: path, encoding, signal });
      const warnings = [...(document.warnings ?? []), ...sharedCsvWarning(document, target)];
      return saveFile(workspace, output, { data: await target.render(document, context), warnings });
    },
  });
}

function targetFor(output: string): Target {
  const written = extensionOf(output);
  const target = targets.find(({ extension }) => extension === (SPELLINGS[written] ?? written));
  if (!target) throw new Error(`output: "${output}" must end in one of ${extensions()}.`);
  return target;
}

/** A read shows Markdown as it is written. A conversion needs what it means. */
async function readSource(data: Uint8Array, options: ReadOptions): Promise<Document> {
  const document = await readDocument(data, options);
  const [first] = document.blocks;
  if (first?.type !== "code" || !/^(md|markdown)$/.test(extensionOf(options.name))) return document;
  const parsed = (await import("../write/markdown/parse.js")).parseMarkdown(first.text);
  return { ...parsed, warnings: [...(document.warnings ?? []), ...(parsed.warnings ?? [])] };
}

function sharedCsvWarning({ blocks }: Document, { extension }: Target): string[] {
  const names = blocks.flatMap((block) => (block.type === "sheet" && block.rows.length > 0 ? [block.name] : []));
  if (extension !== "csv" || names.length < 2) return [];
  return [`The sheets ${names.join(", ")} follow one another in the file. Set sheet to convert only one.`];
}
