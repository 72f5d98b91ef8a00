import type { TableCell } from "../model/block.js";
import { textRun } from "../model/build.js";
import type { Inline } from "../model/inline.js";
import { ID } from "../ooxml/ids.js";
import type { XmlElement } from "../ooxml/xml.js";

/** What stands before a paragraph when ids are shown. One that is alone in its cell needs none. */
export function idLabel({ attributes }: XmlElement, isAlone = false): Inline[] {
  return attributes[ID] && !isAlone ? [textRun(`{#${attributes[ID]}} `)] : [];
}

/** Shows a row's id in its first cell. */
export function withRowId({ attributes }: XmlElement, cells: TableCell[]): TableCell[] {
  if (!attributes[ID] || !cells[0]) return cells;
  const label = textRun(`{row #${attributes[ID]}} `);
  const [first] = cells[0].blocks;
  if (first?.type === "paragraph") first.content.unshift(label);
  else cells[0].blocks.unshift({ type: "paragraph", content: [label] });
  return cells;
}
