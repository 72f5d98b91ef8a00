import type { Area, BookSheet } from "./book.js";
import { type Bounds, cellsIn, overlaps } from "./bounds.js";

const [TILE_ROWS, TILE_COLUMNS] = [128, 8];
/** An area that touches more tiles than this is kept in one list, which every search reads. */
const MAX_TILES = 4;

/** Finds the items whose areas overlap another. */
export interface AreaIndex<Item> {
  add(area: Area, item: Item): void;
  /** An item may be visited more than once, until it is dropped. */
  visit(area: Area, visitor: (item: Item) => "keep" | "drop"): void;
}

function tilesOf({ top, left, bottom, right }: Bounds): string[] | undefined {
  const [down, across] = [(row: number) => Math.floor(row / TILE_ROWS), (at: number) => Math.floor(at / TILE_COLUMNS)];
  const tiles = { top: down(top), left: across(left), bottom: down(bottom), right: across(right) };
  const count = (tiles.bottom - tiles.top + 1) * (tiles.right - tiles.left + 1);
  return count > MAX_TILES ? undefined : Array.from(cellsIn(tiles), String);
}

export function areaIndex<Item>(): AreaIndex<Item> {
  const sheets = new Map<BookSheet, Map<string, Set<{ area: Area; item: Item }>>>();
  return {
    add(area, item) {
      const lists = sheets.get(area.sheet) ?? new Map();
      sheets.set(area.sheet, lists);
      for (const key of tilesOf(area) ?? ["large"]) lists.set(key, (lists.get(key) ?? new Set()).add({ area, item }));
    },
    visit(area, visitor) {
      const lists = sheets.get(area.sheet);
      for (const key of tilesOf(area)?.concat("large") ?? lists?.keys() ?? []) {
        const list = lists?.get(key);
        for (const entry of list ?? []) {
          if (overlaps(entry.area, area) && visitor(entry.item) === "drop") list?.delete(entry);
        }
      }
    },
  };
}
