import { z } from "zod";
import { documentError } from "../document-error.js";
import { literally, type ReplaceOptions, replaceText } from "../edit/replace.js";
import { type CellEdit, type DocumentEdit, editSchema, type TextEdit } from "../edit/schema.js";
import { counted } from "../model/counted.js";
import type { OfficeFile } from "../model/office-file.js";
import { type OfficePackage, openPackage } from "../ooxml/package.js";
import { duplicateSlide } from "../pptx/edit/duplicate.js";
import { listSlide, slideAt } from "../pptx/slide-list.js";

/** The options of `editDocument`. */
export interface EditOptions {
  /** Writes replacements as Word's tracked changes. DOCX only. */
  trackChanges?: boolean;
  /** The name on tracked changes. The default is "Keelson". */
  author?: string;
}

type Edit = z.infer<typeof editSchema>;

const SHAPES = {
  docx: "{ find, replace }",
  pptx: "{ find, replace } or { duplicate_slide }",
  xlsx: "{ sheet, cell, value }",
};

export async function applyEdits(
  data: Uint8Array,
  given: DocumentEdit[],
  options: EditOptions = {},
): Promise<OfficeFile> {
  const parsed = z.object({ edits: z.array(editSchema).min(1) }).safeParse({ edits: given });
  if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
  const { edits } = parsed.data;
  const file = await openPackage(data);
  const wrong = edits.findIndex((edit) => !suits(edit, file.format));
  const format = file.format.toUpperCase();
  if (wrong >= 0) throw new Error(`edits[${wrong}]: an edit of this ${format} file is ${SHAPES[file.format]}.`);
  if (options.trackChanges && file.format !== "docx") throw new Error(`track_changes: a ${format} file has none.`);
  if (file.names().some((name) => name.startsWith("_xmlsignatures/"))) {
    throw documentError(
      "locked",
      "The file is digitally signed, and an edit would break that. Ask for an unsigned copy.",
    );
  }

  if (file.format === "xlsx") {
    const warnings = await (await import("../xlsx/edit/set-cells.js")).setCells(file, edits as CellEdit[]);
    return { data: await file.save(), summary: `${counted(edits.length, "cell")} set`, warnings };
  }
  const author = options.trackChanges ? (options.author ?? "Keelson") : undefined;
  const done: string[] = [];
  for (const [index, edit] of edits.entries()) done.push(await applyEdit(file, edit, `edits[${index}]`, author));
  return { data: await file.save(), summary: done.join(", "), warnings: [] };
}

function suits({ find, replace, cell, value, duplicate_slide, slide }: Edit, format: OfficePackage["format"]): boolean {
  if (format === "xlsx") return cell !== undefined && value !== undefined && find === undefined;
  if (duplicate_slide) return format === "pptx" && find === undefined;
  return find !== undefined && replace !== undefined && (format === "pptx" || !slide);
}

async function applyEdit(file: OfficePackage, edit: Edit, field: string, author: string | undefined): Promise<string> {
  if (edit.duplicate_slide) {
    const original = await slideAt(file, edit.duplicate_slide, `${field}.duplicate_slide`);
    await listSlide(file, await duplicateSlide(file, original.part), original);
    return `slide ${edit.duplicate_slide} duplicated`;
  }
  const within = edit.slide ? (await slideAt(file, edit.slide, `${field}.slide`)).part : undefined;
  return counted(await replaceOrRefuse(file, edit as TextEdit, field, { author, within }), "replacement");
}

export async function replaceOrRefuse(
  file: OfficePackage,
  { find, replace }: TextEdit,
  field: string,
  options: ReplaceOptions,
): Promise<number> {
  const count = await replaceText(file, literally(find, replace), options);
  if (count > 0) return count;
  const advice = "Give the exact words of one paragraph or cell, without Markdown marks or list numbers.";
  throw new Error(`${field}.find: "${find.slice(0, 80)}" was not found, so nothing was written. ${advice}`);
}
