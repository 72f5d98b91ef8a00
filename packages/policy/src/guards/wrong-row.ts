import { type CheckedCall, type Extension, textOf } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import { isTable } from "../protocol/formats.js";
import { sharedRun, wordsAdded, wordsOf } from "../request/words.js";
import { TRY_AGAIN, withoutLineNumbers } from "../turn/call.js";
import { editsOf } from "../turn/edits.js";
import { plainPath } from "../turn/effect.js";
import { allCalls, turnOf } from "../turn/turn.js";

export const OTHER_ROW = "The request seems to speak of another row:";

interface RowEdit {
  rows: string[];
  row?: string;
  /** What the call writes. The request speaks of that too, but it picks no row. */
  written: string;
}

function rowEditOf({ name, input }: CheckedCall, shown: string): RowEdit {
  if (name === "file_edit") {
    const rows = withoutLineNumbers(shown).split("\n");
    const edits = editsOf(input);
    const changed = rows.filter(
      (row) => row && edits.some(({ old, fresh }) => row.includes(old) || (old.includes(row) && !fresh.includes(row))),
    );
    const written = edits.flatMap(({ old, fresh }) => wordsAdded(old, fresh));
    return { rows, row: changed.length === 1 ? changed[0] : undefined, written: written.join(" ") };
  }
  const edits = [input.edits].flat().map((edit) => Object(edit));
  const numbers = new Set(edits.map(({ at, cell }) => /(\d+)$/.exec(at ?? cell ?? "")?.[1]));
  const lines = [...shown.matchAll(/^\| (\d+) \| (.*) \|$/gm)];
  const row = numbers.size === 1 ? lines.filter(([, number]) => numbers.has(number)) : [];
  const written = edits.map(({ value }) => value ?? "").join(" ");
  return { rows: lines.map(([, , cells = ""]) => cells), row: row.length === 1 ? row[0]?.[2] : undefined, written };
}

/** A row that has every cell of which the request speaks in the edited one, and more. The header is none. */
function likelierRow({ rows, row = "", written }: RowEdit, request: string): string | undefined {
  const said = wordsOf(request).filter((word) => !wordsOf(written).includes(word));
  const spoken = (line: string): string[] =>
    line.split(/\s*[|,;\t]\s*/).filter((cell) => cell && sharedRun(cell, said) === cell && !written.includes(cell));
  const own = spoken(row);
  const better = rows.slice(1).filter((other) => {
    const cells = spoken(other);
    return cells.length > own.length && own.every((cell) => cells.includes(cell));
  });
  return own.length > 0 && better.length === 1 ? better[0] : undefined;
}

/** Of two like rows, a weak model takes the first. It is sent back once, and may insist: the request may name an exception. */
export function wrongRow(profileOf: ProfileOf): Extension {
  return {
    name: "wrong-row",
    beforeTool(call, context) {
      const path = plainPath(String(call.input.path));
      if (!["file_edit", "document_edit"].includes(call.name) || !isTable(path) || !profileOf(context).supervise)
        return;
      const turn = turnOf(context.log);
      const calls = allCalls(turn);
      const read = calls.findLast(({ name, access }) => name.endsWith("_read") && access.reads.includes(path));
      // After another try, the rows may have moved.
      if (!read || calls.some(({ id, targets }) => id > read.id && targets.includes(path))) return;
      const likelier = likelierRow(rowEditOf(call, textOf(read.result)), turn.text);
      return likelier ? { verdict: "deny", reason: `${OTHER_ROW} ${likelier}\n${TRY_AGAIN}` } : undefined;
    },
  };
}
