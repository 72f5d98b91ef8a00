import { z } from "zod";
import { textSchema } from "./inline.js";

export const cellValueSchema = z.union([z.string(), z.number(), z.boolean(), z.null()]);

/** A bare value, or a value with more to say. A string is always text, even if it starts with `=`. */
export const sheetCellSchema = z.union([
  cellValueSchema,
  z.object({
    /** For a formula, its result. A date is its serial number in the 1900 system, with a date `format`. */
    value: cellValueSchema.optional(),
    /** The value as the sheet shows it. */
    text: z.string().optional(),
    /** Without the leading `=`. */
    formula: z.string().optional(),
    /** An Excel number format, such as `#,##0`. */
    format: z.string().optional(),
    /** Its text in pieces, if some of it is struck out, raised or lowered. */
    runs: z.array(textSchema).optional(),
    href: z.string().optional(),
  }),
]);

export const sheetRowSchema = z.object({
  /** As the sheet numbers it, from 1. Empty rows are left out. */
  number: z.int().positive(),
  /** From column A. */
  cells: z.array(sheetCellSchema),
  hidden: z.boolean().optional(),
});

export type CellValue = z.infer<typeof cellValueSchema>;
export type SheetCell = z.infer<typeof sheetCellSchema>;
export type SheetRow = z.infer<typeof sheetRowSchema>;
