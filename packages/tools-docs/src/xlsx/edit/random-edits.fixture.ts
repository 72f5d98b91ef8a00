import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type { DocumentEdit } from "../../edit/forms.js";
import { editDocument } from "../../library.js";
import { columnName } from "../../model/address.js";

/** Calls of one to three edits of rows, columns and cells, anywhere in the first lines of some sheets. */
export function randomCalls(sheets: string[]): fc.Arbitrary<DocumentEdit[][]> {
  const place = fc.record({
    sheet: fc.constantFrom(...sheets),
    isRow: fc.constantFrom(true, true, false),
    line: fc.nat(6),
    other: fc.nat(6),
    more: fc.constantFrom(0, 0, 1),
    side: fc.constantFrom("after", "before"),
    figure: fc.integer({ min: 1, max: 999 }),
    op: fc.constantFrom("insert", "insert", "delete", "move", "set"),
  });
  const edit = place.map(({ sheet, isRow, line, other, more, side, figure, op }): DocumentEdit => {
    const label = (at: number): string => (isRow ? String(at + 1) : columnName(at));
    const lines = (first: number, last = first): string => `${sheet}!${label(first)}:${label(last)}`;
    const values = Array.from({ length: more + 1 }, (_, at) => [`new ${figure}.${at}`, figure, figure + 7]);
    if (op === "insert") return { op, [side]: lines(line), [isRow ? "rows" : "columns"]: values };
    if (op === "delete") return { op, at: lines(line, line + more) };
    if (op === "move") return { op, at: lines(line, line + more), [side]: lines(other) };
    return { op, at: `${sheet}!${columnName(1 + more)}${line + 2}`, value: figure };
  });
  return fc.array(fc.array(edit, { minLength: 1, maxLength: 3 }), { minLength: 4, maxLength: 6 });
}

/** The file after the calls that are not refused. Anything else that is thrown is a fault. */
export async function afterCalls(file: Uint8Array, calls: DocumentEdit[][]): Promise<Uint8Array> {
  let data = file;
  for (const edits of calls) {
    data = await editDocument(data, edits).then(
      (result) => result.data,
      (error: Error) => (/^edits\[\d]\.\w+: |nothing was written/.test(error.message) ? data : Promise.reject(error)),
    );
  }
  return data;
}

/** A workbook without the results of its formulas, so that whatever opens it must compute them. */
export function withoutResults(file: Uint8Array): Uint8Array {
  const parts = unzipSync(file);
  for (const name of Object.keys(parts).filter((each) => /worksheets\/[^/]+\.xml$/.test(each))) {
    const text = strFromU8(parts[name] as Uint8Array);
    parts[name] = strToU8(text.replace(/(?: t="\w+")?(><f[^>]*(?:\/>|>[^<]*<\/f>))<v>[^<]*<\/v>/g, "$1"));
  }
  return zipSync(parts);
}
