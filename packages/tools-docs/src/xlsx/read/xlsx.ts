import { damaged, documentError, tooLarge } from "../../document-error.js";
import { LIMITS } from "../../limits.js";
import { parseAddress } from "../../model/address.js";
import type { Block, Sheet } from "../../model/block.js";
import { textRun } from "../../model/build.js";
import type { SheetRow } from "../../model/sheet.js";
import { type Links, linksOf, openPart, type Part } from "../../ooxml/relationships.js";
import { child, children, isOn } from "../../ooxml/xml.js";
import type { Zip } from "../../ooxml/zip.js";
import { BAND_ROWS, type ReadOptions, type Source } from "../../read/source.js";
import { sheetLabel } from "../../render/labels.js";
import { type Book, type CellReader, cellReader } from "./cells.js";
import { chartCells } from "./chart-cells.js";
import { readNumberFormats } from "./number-format.js";
import { marginNotes, readOverlay } from "./overlay.js";
import { struckStyles } from "./rich-text.js";
import { sharedStrings } from "./strings.js";

/** A sheet, as the workbook lists it. */
interface Tab {
  name: string;
  hidden: boolean;
  part: string | undefined;
}

export async function openXlsx(zip: Zip, main: string, options: ReadOptions): Promise<Source> {
  const workbook = await openPart(zip, main);
  if (!workbook) throw damaged(`its part ${main} is missing`);
  const tabs = children(child(workbook.root, "sheets"), "sheet").map(({ attributes }): Tab => {
    const { name = "", state = "visible" } = attributes;
    return { name, hidden: state !== "visible", part: workbook.byId(attributes["r:id"])?.target };
  });
  const wanted = options.sheet === undefined || options.sheet === "" ? tabs : [findTab(tabs, options.sheet)];
  const book = await bookOf(workbook, options);
  async function* blocks(part: Part): AsyncGenerator<Block> {
    for (const tab of wanted) yield* readSheet(tab, part, book);
  }
  return { blocks: blocks(workbook), warnings: book.warnings, outline: () => outlineOf(zip, tabs) };
}

export function findTab<Named extends { name: string }>(tabs: readonly Named[], wanted: string | number): Named {
  const folded = (name: string | number): string => String(name).normalize().trim().toLowerCase();
  const named = tabs.find(({ name }) => name === wanted) ?? tabs.find(({ name }) => folded(name) === folded(wanted));
  const placed = tabs[Number(wanted) - 1];
  const tab = typeof wanted === "number" ? (placed ?? named) : (named ?? placed);
  if (tab) return tab;
  const names = tabs.map(({ name }) => `"${name}"`).join(", ");
  throw documentError("not_found", `There is no sheet "${wanted}". Use one of: ${names}.`);
}

async function bookOf({ zip, root, ofType }: Part, { formulas = false }: ReadOptions): Promise<Book> {
  const is1904 = isOn(child(root, "workbookPr")?.attributes.date1904);
  const styles = await zip.xml(ofType("styles")[0]);
  let total = 0;
  return {
    formats: readNumberFormats(styles, is1904),
    struck: struckStyles(styles),
    hasCellPictures: zip.has("xl/richData/richValueRel.xml") || zip.has("xl/richData/rdRichValueWebImage.xml"),
    strings: sharedStrings(zip, ofType("sharedStrings")[0]),
    showsFormulas: formulas,
    warnings: new Set(),
    count(cells) {
      total += cells;
      if (total > LIMITS.cells) throw tooLarge(`it has more than ${LIMITS.cells} cells`);
    },
  };
}

async function* readSheet({ name, hidden, part }: Tab, workbook: Part, book: Book): AsyncGenerator<Sheet> {
  const { zip } = workbook;
  const band = (rows: SheetRow[]): Sheet => ({ type: "sheet", name, ...(hidden && { hidden }), rows, blocks: [] });
  if (!part || !zip.has(part)) {
    book.warnings.add(`The sheet "${name}" is missing from the file.`);
    return;
  }
  const reader = cellReader(book);
  const rows: SheetRow[] = [];
  let isWhole = true;
  for await (const _chunk of zip.scan(part, reader)) {
    rows.push(...(await reader.takeRows()));
    isWhole &&= rows.length <= BAND_ROWS;
    while (rows.length > BAND_ROWS) yield band(rows.splice(0, BAND_ROWS));
  }
  const links = await linksOf(zip, part);
  const { merges, hiddenColumns } = reader;
  yield {
    ...band(rows),
    ...(merges.length > 0 && { merges }),
    ...(hiddenColumns.length > 0 && { hiddenColumns }),
    blocks: [
      ...attachLinks(reader, links, rows),
      ...(await readOverlay(zip, links, workbook, book.warnings, isWhole ? chartCells(name, rows) : undefined)),
      ...marginNotes(reader.margins),
    ],
  };
}

/** A file lists its links after its cells. Those whose rows have already been handed on are returned as lines. */
function attachLinks(reader: CellReader, links: Links, rows: readonly SheetRow[]): Block[] {
  const byNumber = new Map(rows.map(({ number, cells }) => [number, cells]));
  return reader.links.flatMap(({ range, id }): Block[] => {
    const href = links.byId(id)?.target;
    if (!href) return [];
    const { row = 0, column = 0 } = parseAddress(range.split(":")[0] ?? "") ?? {};
    const cells = byNumber.get(row);
    const cell = cells?.[column];
    if (!cells || cell === undefined || cell === null) {
      return [{ type: "paragraph", content: [textRun(`Link in ${range}: `), { ...textRun(href), href }] }];
    }
    cells[column] = typeof cell === "object" ? { ...cell, href } : { value: cell, href };
    return [];
  });
}

/** Each sheet states its extent in its first bytes, so nothing more is unpacked. */
async function outlineOf(zip: Zip, tabs: readonly Tab[]): Promise<string[]> {
  const lines: string[] = [];
  for (const tab of tabs) {
    let extent = "";
    const open = (name: string, { ref }: Record<string, string>): void => {
      if (name === "dimension" && ref?.includes(":")) extent = ` (${ref})`;
    };
    if (tab.part && zip.has(tab.part)) await zip.peek(tab.part, open);
    lines.push(sheetLabel(tab) + extent);
  }
  return lines;
}
