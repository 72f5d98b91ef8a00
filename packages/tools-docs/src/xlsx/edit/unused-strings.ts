import { linksFrom } from "../../ooxml/links.js";
import { attribute } from "./stored/row.js";
import type { Workbook } from "./stored/workbook.js";

/** Empties the shared texts that no cell uses, so that a deleted sheet's words do not stay in the file. */
export async function eraseUnusedStrings({ file, sheets }: Workbook): Promise<void> {
  const part = (await linksFrom(file, file.main, "sharedStrings"))[0]?.target;
  if (!part || !file.has(part)) return;
  const used = new Set<number>();
  for (const { rows } of sheets) {
    for (const row of rows.numbers()) {
      for (const cell of rows.at(row)?.cells ?? []) {
        if (cell && attribute(cell.attributes, "t") === "s") used.add(Number(/>\s*(\d+)/.exec(cell.content)?.[1]));
      }
    }
  }
  // The others keep their numbers, so no sheet has to change.
  let index = 0;
  const before = await file.text(part);
  const after = before.replace(SHARED_STRING, (whole, x = "") =>
    used.has(index++) ? whole : `<${x}si><${x}t/></${x}si>`,
  );
  if (after !== before) file.write(part, Buffer.from(after));
}

export const SHARED_STRING = /<(\w+:)?si(?:\s*\/>|>(.*?)<\/(?:\w+:)?si>)/gs;
