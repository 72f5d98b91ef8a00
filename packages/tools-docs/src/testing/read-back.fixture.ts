import { readDocument } from "../formats/read-document.js";
import type { Sheet, Slide } from "../model/block.js";
import { cellText, cellValue } from "../model/inspect.js";
import type { CellValue } from "../model/sheet.js";

async function sheetIn(data: Uint8Array, index: number): Promise<Sheet | undefined> {
  return (await readDocument(data)).blocks.filter((block) => block.type === "sheet")[index];
}

/** A sheet's cells as it shows them, without its empty rows. */
export async function shownIn(data: Uint8Array, index = 0): Promise<string[][]> {
  return (await sheetIn(data, index))?.rows.map(({ cells }) => Array.from(cells, cellText)) ?? [];
}

export async function valuesIn(data: Uint8Array, index = 0): Promise<CellValue[][]> {
  return (await sheetIn(data, index))?.rows.map(({ cells }) => Array.from(cells, cellValue)) ?? [];
}

export async function slidesRead(data: Uint8Array): Promise<Slide[]> {
  return (await readDocument(data)).blocks.filter((block) => block.type === "slide");
}
