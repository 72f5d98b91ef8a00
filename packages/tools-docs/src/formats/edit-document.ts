import { documentError } from "../document-error.js";
import { type EditOptions, type Editor, labelled } from "../edit/editor.js";
import { type DocumentEdit, type Edit, editSchema, withOp } from "../edit/forms.js";
import { summarise } from "../edit/summary.js";
import type { EditedFile } from "../model/office-file.js";
import { type Archive, openArchive } from "../ooxml/archive.js";
import { asPackage } from "../ooxml/package.js";

const EDITORS = {
  docx: () => import("../docx/edit/editor.js"),
  xlsx: () => import("../xlsx/edit/editor.js"),
  pptx: () => import("../pptx/edit/editor.js"),
};

interface Editable {
  format: string;
  guide: string;
  open(options: EditOptions): Promise<Editor>;
  save(): Promise<Uint8Array>;
}

async function recognise(data: Uint8Array): Promise<Editable> {
  if (Buffer.from(data.subarray(0, 5)).toString() === "%PDF-") {
    return { format: "PDF", ...(await (await import("../pdf/edit.js")).openPdfForm(data)) };
  }
  const archive = await openArchive(data);
  const editable = await recogniseArchive(archive);
  const open: Editable["open"] = (options) => {
    if (!archive.names().some((name) => name.startsWith("_xmlsignatures/"))) return editable.open(options);
    const advice = "Ask for an unsigned copy.";
    throw documentError("locked", `The file is digitally signed, and an edit would break that. ${advice}`);
  };
  return { ...editable, open, save: archive.save };
}

async function recogniseArchive(archive: Archive): Promise<Omit<Editable, "save">> {
  if (archive.has("Contents/section0.xml")) {
    const { editor } = await import("../hwpx/edit/editor.js");
    return { format: "HWPX", guide: editor.guide, open: (options) => editor.open(archive, options) };
  }
  const file = await asPackage(archive);
  const { editor } = await EDITORS[file.format]();
  return { format: file.format.toUpperCase(), guide: editor.guide, open: (options) => editor.open(file, options) };
}

const formsOf = ({ format, guide }: Editable): string => `The edits of this ${format} file are:\n${guide}`;

/** The forms and addresses that a file's format takes. */
export const editGuide = async (data: Uint8Array): Promise<string> => formsOf(await recognise(data));

export async function applyEdits(data: Uint8Array, given: DocumentEdit[], options: EditOptions): Promise<EditedFile> {
  const editable = await recognise(data);
  if (given.length === 0) throw new Error(`edits: give at least one. ${formsOf(editable)}`);
  const edits = given.map((edit, index) => parse(edit, `edits[${index}]`, editable));
  if (options.trackChanges && editable.format !== "DOCX") {
    throw new Error(`track_changes: a ${editable.format} file has none.`);
  }

  const editor = await editable.open(options);
  const done: string[] = [];
  for (const [index, edit] of edits.entries()) {
    const label = `edits[${index}]`;
    const handler = editor.apply[edit.op];
    if (!handler) throw new Error(`${label}: it does not apply to this format. ${formsOf(editable)}`);
    done.push(await labelled(label, () => handler(edit as never, label)));
  }
  const { changes, warnings } = await editor.finish();
  return { data: await editable.save(), summary: summarise(done), changes, warnings };
}

function parse(edit: DocumentEdit, label: string, editable: Editable): Edit {
  const { data, error } = editSchema.safeParse(withOp(edit));
  if (data) return data;
  const problems = error.issues.map(({ path, message, code }) => {
    const isUnknownOp = code === "invalid_union" && path[0] === "op";
    return `${[label, ...path].join(".")}: ${isUnknownOp ? "it is missing or unknown" : message}.`;
  });
  throw new Error(`${problems.join("\n")}\n${formsOf(editable)}`);
}
