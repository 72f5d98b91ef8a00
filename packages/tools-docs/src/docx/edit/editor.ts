import type { EditOptions, Editor, FormatEditor } from "../../edit/editor.js";
import type { Edit } from "../../edit/forms.js";
import { saveStory } from "../../edit/story.js";
import type { OfficePackage } from "../../ooxml/package.js";
import { child, isOn } from "../../ooxml/xml.js";
import { isSet } from "../read/styles.js";
import { comment } from "./comments.js";
import { compare } from "./compare.js";
import { followHeadings } from "./contents.js";
import { deleteAt } from "./delete.js";
import { describe } from "./describe.js";
import { format } from "./format.js";
import { insert } from "./insert.js";
import { move } from "./move.js";
import { followReferences, hasReferences, renumberCaptions, settleRetyped } from "./references.js";
import { replace } from "./replace.js";
import { set } from "./set.js";
import { settle } from "./settle.js";
import { type Survey, survey } from "./survey.js";
import { recordUses, tidy, type Uses } from "./tidy.js";
import { openWord, partOf, type WordFile } from "./word-file.js";

const GUIDE = `{find, replace, at?}: replaces every match, or those at one place
{op:"insert", after|before, markdown}: paragraphs, list items, headings, tables, ![alt](picture.png)
{op:"insert", after|before, rows:[["a","b"]]}, or columns:[["Heading","a","b"]]
{op:"set", at, value}: a paragraph, a cell, or a form field by its name or label. A check box takes true or false.
{op:"set", at, rows}: cells, from that row or cell on
{op:"set", at:"picture 1", image:"new.png"}
{op:"delete", at}
{op:"move", at, after|before}
{op:"format", at, words?, style?, level?, align?, bold?, italic?, underline?, color?, fill?, size?, font?}; a picture takes width in points
{op:"comment", at, text}: at "comment 1" it answers
{op:"accept"|"reject", at?}: tracked changes. accept at "comment 1" resolves it.
{op:"compare", with:"other.docx"}: tracks what the other version changes
Addresses: words that only one paragraph or table row holds; "#k3f9a", an id from document_read with ids: true; "ROW > COLUMN" for a cell, as in "Hosting > Fee" or "#k3f9a > 2"; "column: Fee"; "table: WORDS"; "table 1 row 2 column 3"; "section: HEADING" with all under it; "FROM .. TO"; "picture 1"; "comment 1"; "field: NAME"; "start"; "end"; "header"; "footer"`;

export const editor: FormatEditor = { guide: GUIDE, open };

async function open(file: OfficePackage, options: EditOptions): Promise<Editor> {
  const word = await openWord(file, options);
  const checkUntracked = await reviewSettings(word);
  const before = hasReferences(word) ? survey(word) : undefined;
  const uses: Uses = new Map();
  recordUses(word, uses);
  const used = new Set<Edit["op"]>();

  const noted =
    <Form extends Edit>(handler: (word: WordFile, edit: Form) => Promise<string> | string) =>
    async (edit: Form): Promise<string> => {
      const { op } = edit;
      used.add(op);
      if (op !== "comment" && op !== "compare" && !word.tracker.isOn) checkUntracked(op);
      const done = await handler(word, edit);
      // A later edit may take out the picture, the note or the comment that this one has added.
      if (["insert", "comment", "move", "compare"].includes(op) || "image" in edit) recordUses(word, uses);
      return done;
    };

  return {
    apply: {
      replace: noted(replace),
      insert: noted(insert),
      set: noted(set),
      delete: noted(deleteAt),
      move: noted(move),
      format: noted(format),
      comment: noted(comment),
      accept: noted((_, { at }) => settle(word, true, at)),
      reject: noted((_, { at }) => settle(word, false, at)),
      compare: noted(compare),
    },
    async finish() {
      settleRetyped(word, before && followEdits(word, before, used));
      await tidy(word, uses);
      const changes = await describe(word);
      for (const story of word.stories) await saveStory(file, story);
      return { changes, warnings: [...word.warnings] };
    },
  };
}

/** Brings captions, cross-references and contents in step with the edits, and returns how the body now stands. */
function followEdits(word: WordFile, before: Survey, used: Set<Edit["op"]>): Survey {
  const any = (...ops: Edit["op"][]): boolean => ops.some((op) => used.has(op));
  if (any("insert", "delete", "move", "accept", "reject") && !any("compare")) renumberCaptions(word);
  const after = survey(word);
  followReferences(word, before, after, !any("accept", "reject", "compare"));
  followHeadings(word, before, after, any("accept", "reject"));
  return after;
}

/** What the author of a file under review expects of an edit that is not tracked. */
async function reviewSettings({ file, warnings }: WordFile): Promise<(op: string) => void> {
  const settings = await file.source.xml(await partOf(file, "settings"));
  const { edit, enforcement } = child(settings, "documentProtection")?.attributes ?? {};
  return (op) => {
    if (edit === "trackedChanges" && isOn(enforcement)) {
      throw new Error("track_changes: the file is locked so that every change is tracked. Set it to true.");
    }
    if (isSet(child(settings, "trackRevisions")) && op !== "accept" && op !== "reject") {
      warnings.add(
        "The file has Track Changes switched on, and these edits were not tracked. track_changes does that.",
      );
    }
  };
}
