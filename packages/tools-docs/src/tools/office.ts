import { defineTool, type Tool } from "@keelson/core";
import { z } from "zod";
import { createPptx, createXlsx } from "../library.js";
import { themeField } from "../theme/themes.js";
import { sheetsSchema } from "../xlsx/create/schema.js";
import { loadFile } from "./load-file.js";
import { outputPath, saveFile } from "./save.js";
import { imagesNamed } from "./source.js";
import { withUnlisted } from "./unlisted.js";

export function excelCreate(): Tool {
  return defineTool({
    name: "excel_create",
    description: "Create a styled Excel workbook. Numbers go unquoted, dates as 2026-03-01.",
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
  edits: z.array(z.object({ find: z.string().min(1), replace: z.string() })).optional(),
});

/** A deck takes all that a report does. This names what slides need most. */
const DECK_SYNTAX =
  "Blocks, closed by a line of :::, are ::: notes, ::: chart bar|line|pie Title (a table), ::: kpi (lines: label | value), ::: columns (parted by |||)";

export function pptxCreate(): Tool {
  return defineTool({
    name: "pptx_create",
    description: "Create a PowerPoint deck. # begins the title slide or a section, ## a slide.",
    input: z.object({
      path: z.string(),
      // It may be empty in a deck that is made only of copies.
      markdown: z.string().describe(DECK_SYNTAX),
      theme: themeField,
      template: z.string().optional().describe("A .pptx whose design to use"),
      copy_slides: z.array(withUnlisted(slideCopy, "edits")).optional().describe("From the template"),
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
