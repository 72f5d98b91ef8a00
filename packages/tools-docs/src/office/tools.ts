import { extname } from "node:path";
import { defineTool, type Tool } from "@keelson/core";
import { z } from "zod";
import { loadFile } from "../read/tool/load-file.js";
import { outputPath, saveFile } from "../write/save.js";
import { themeField } from "../write/themes.js";
import { imagesNamed, markdownField } from "../write/tools/source.js";
import { type DocumentEdit, editSchema, textEditSchema } from "./edit/schema.js";
import { createPptx, createXlsx, editDocument } from "./library.js";
import { sheetsSchema } from "./xlsx/schema.js";

export function excelCreate(): Tool {
  return defineTool({
    name: "excel_create",
    description: "Create a styled Excel workbook. Give numbers without quotes, and dates as 2026-03-01.",
    input: z.object({ path: z.string(), sheets: sheetsSchema, theme: themeField }),
    access: ({ path }) => ({ writes: [outputPath(path, "xlsx")] }),
    async execute({ path, sheets, theme }, { workspace }) {
      return saveFile(workspace, outputPath(path, "xlsx"), await createXlsx(sheets, { theme }));
    },
  });
}

const slideCopy = z.object({
  slide: z.int().positive(),
  at: z.int().positive().optional(),
  edits: z.array(textEditSchema).optional(),
});

export function pptxCreate(): Tool {
  return defineTool({
    name: "pptx_create",
    description:
      "Create a PowerPoint deck. # begins the title slide or a section, and ## a slide. ::: notes holds speaker notes.",
    input: z.object({
      path: z.string(),
      // It may be empty in a deck that is made only of copies.
      markdown: z.string().describe(markdownField.description ?? ""),
      theme: themeField,
      template: z.string().optional().describe("A .pptx or .potx file whose design to use"),
      copy_slides: z.array(slideCopy).optional().describe("Slides of the template to include"),
    }),
    access: async ({ path, markdown, template }) => ({
      reads: [...(await imagesNamed(markdown)), ...(template ? [template] : [])],
      writes: [outputPath(path, "pptx")],
    }),
    async execute({ path, markdown, theme, template: from, copy_slides: copySlides }, { workspace }) {
      const target = outputPath(path, "pptx");
      if (from && (await workspace.locate(from)).path === (await workspace.locate(target)).path) {
        throw new Error("path: it is the template, whose slides would be lost. Give another name.");
      }
      const template = from ? await loadFile(workspace, from) : undefined;
      return saveFile(workspace, target, await createPptx(markdown, { theme, template, copySlides, workspace }));
    },
  });
}

export function documentEdit(): Tool {
  const targetOf = (path: string, output?: string): string =>
    output ? outputPath(output, extname(path).slice(1).toLowerCase()) : path;
  return defineTool({
    name: "document_edit",
    description:
      "Edit a file and keep all else. DOCX, PPTX: {find, replace} changes every match. XLSX: {sheet, cell, value}.",
    input: z.object({
      path: z.string(),
      edits: z.array(editSchema).min(1),
      track_changes: z.boolean().optional().describe("DOCX only"),
      author: z.string().optional(),
      output: z.string().optional().describe("Save here, and leave path as it is"),
    }),
    access: ({ path, output }) => ({ reads: [path], writes: [targetOf(path, output)] }),
    async execute({ path, edits, track_changes: trackChanges, author, output }, { workspace }) {
      const edited = await editDocument(await loadFile(workspace, path), edits as DocumentEdit[], {
        trackChanges,
        author,
      });
      return saveFile(workspace, targetOf(path, output), edited);
    },
  });
}
