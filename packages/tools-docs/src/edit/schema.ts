import { z } from "zod";

const cellValue = z.union([z.string(), z.number(), z.boolean(), z.null(), z.object({ formula: z.string().min(1) })]);

export const textEditSchema = z.object({ find: z.string().min(1), replace: z.string() });

/** One flat object, since small models handle that better than a choice between three. */
export const editSchema = z.object({
  find: z.string().min(1).optional(),
  replace: z.string().optional(),
  slide: z.int().positive().optional().describe("Replace only on this slide"),
  duplicate_slide: z.int().positive().optional().describe("The copy follows it"),
  sheet: z.string().optional(),
  cell: z.string().optional(),
  value: cellValue.optional(),
});

/** Replaces every occurrence of a text in a DOCX or PPTX file. `slide` counts from 1. */
export interface TextEdit {
  find: string;
  replace: string;
  slide?: number;
}

/** Sets a cell of an XLSX file, by default on the first sheet. Null empties it, and a string is always text. */
export interface CellEdit {
  sheet?: string;
  cell: string;
  value: string | number | boolean | null | { formula: string };
}

/** Puts a copy of a slide right after it. */
export interface SlideEdit {
  duplicate_slide: number;
}

/** One change to a document. */
export type DocumentEdit = TextEdit | CellEdit | SlideEdit;
