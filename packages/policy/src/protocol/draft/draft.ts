// A weak model that must point at a place in a file often points beside it. It does better when it writes out the whole
// file with the change. So a short file, or an excerpt of a long one, is written out, and what differs becomes an edit.
import type { ToolCallPart } from "@keelson/core";
import { isDocument } from "@keelson/node";
import { isProse, isWorkbook } from "../formats.js";
import { rowEdits, sheetIn } from "../sheets.js";
import { changesOfFile, type Request } from "./by-part.js";
import { linesOf } from "./copy.js";
import { kindOf } from "./line-changes.js";
import { proseEdits, textEdits } from "./line-edits.js";
import { listingOf } from "./listing.js";
import { renumbered } from "./numbering.js";
import type { Writer } from "./write-out.js";

/** A document's link that shows its own address. `document_edit` takes the words, and has the link follow them. */
const PLAIN_LINK = /\[([^\]\s]+)\]\((?:mailto:|https?:\/\/)?\1\/?\)/g;

/** The change of one file. */
export interface Draft {
  call: Pick<ToolCallPart, "name" | "input">;
  /** What the user is shown of it. */
  listing: string;
  /** Some line goes, and none takes its place. */
  removes: boolean;
}

/** `unchanged` where the model sees nothing to change. Undefined where the change is beyond a draft. */
export async function draftEdit(
  path: string,
  known: string,
  task: Request,
  writer: Writer,
): Promise<Draft | "unchanged" | undefined> {
  const sheet = isWorkbook(path) ? sheetIn(known) : undefined;
  if (isDocument(path) && !sheet && !isProse(path)) return undefined;
  const text = isProse(path) ? known.replace(PLAIN_LINK, "$1") : known;
  const lines = sheet ? [[...sheet.columns.keys()].join(" | "), ...sheet.rows.keys()] : linesOf(text);

  const { changes: asked, isUnchanged } = await changesOfFile(path, known, lines, task, writer);
  // A document's list counts its own steps, and numbers that were typed into one are left.
  const changes = isDocument(path) ? asked : renumbered(asked, lines);
  // From the end, so that no edit moves the place of the next.
  changes.sort((one, other) => other.at - one.at || Number(other.removes) - Number(one.removes));
  const edits = isDocument(path)
    ? changes.flatMap((change) => (sheet ? rowEdits(sheet, change) : proseEdits(lines, change)))
    : textEdits(lines, changes);
  if (edits.length === 0) return isUnchanged ? "unchanged" : undefined;
  if (edits.includes(undefined)) return undefined;
  return {
    call: isDocument(path)
      ? { name: "document_edit", input: { path, edits } }
      : { name: "file_edit", input: { path, ...(edits.length > 1 ? { edits } : edits[0]) } },
    listing: listingOf(path, lines, changes.toReversed()),
    removes: changes.some((change) => kindOf(change) === "remove"),
  };
}
