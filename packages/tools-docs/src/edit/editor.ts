import type { Workspace } from "@keelson/core";
import type { OfficePackage } from "../ooxml/package.js";
import type { Edit, EditOf } from "./forms.js";

/** The options of `editDocument`. */
export interface EditOptions {
  /** Writes the edits as Word's tracked changes. DOCX only. */
  trackChanges?: boolean;
  /** The name on tracked changes and comments. The default is "Keelson". */
  author?: string;
  /** Where the files that edits name, such as pictures, are read from. Without it, a picture must be a `data:` URL. */
  workspace?: Pick<Workspace, "stat" | "read">;
}

/** Makes one edit, and says in a few words what it did: "2 rows inserted". `label` names the edit, as in `edits[2]`. */
type Handler<Op extends Edit["op"]> = (edit: EditOf<Op>, label: string) => Promise<string> | string;

/** The editing of one file. If a handler throws, nothing is saved. */
export interface Editor {
  apply: { [Op in Edit["op"]]?: Handler<Op> };
  /** Runs after the last edit. `changes` are the changed places as they now read, one line each. */
  finish(): Promise<{ changes: string[]; warnings: string[] }>;
}

/** What a format adds to `document_edit`. */
export interface FormatEditor<File = OfficePackage> {
  /** Its forms and addresses, for a model. It is sent only on demand, so it may be complete. */
  guide: string;
  open(file: File, options: EditOptions): Promise<Editor>;
}

const REFUSAL = "EditRefusal";

/** Why one field of an edit cannot be followed. The caller is told which edit it was. */
export const refusal = (field: string, reason: string): Error =>
  Object.assign(new Error(`${field}: ${reason}`), { name: REFUSAL });

/** Runs an edit, and puts its label before a refusal. */
export async function labelled<Result>(label: string, run: () => Promise<Result> | Result): Promise<Result> {
  try {
    return await run();
  } catch (error) {
    throw error instanceof Error && error.name === REFUSAL ? new Error(`${label}.${error.message}`) : error;
  }
}

/** Which of some fields an edit has. It must have just one. */
export function oneOf<Given extends object, Field extends keyof Given & string>(
  edit: Given,
  ...fields: [Field, ...Field[]]
): Field {
  const [field, other] = fields.filter((name) => edit[name] !== undefined);
  if (field && !other) return field;
  throw refusal(other ?? fields[0], `give exactly one of ${fields.join(", ")}.`);
}

/** Refuses the fields of an edit that a format has no use for, so that none is dropped unseen. */
export function allowOnly<Given extends object>(edit: Given, ...fields: (keyof Given & string)[]): void {
  const other = Object.keys(edit).find((name) => name !== "op" && !(fields as string[]).includes(name));
  if (other) throw refusal(other, `it does not apply here. This edit takes ${fields.join(", ")}.`);
}

/** Where an insert or a move goes. */
export function side(edit: { after?: string; before?: string }): { field: "after" | "before"; at: string } {
  const field = oneOf(edit, "after", "before");
  return { field, at: edit[field] as string };
}
