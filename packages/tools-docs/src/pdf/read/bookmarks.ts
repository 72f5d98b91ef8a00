import type { OutlineItem, PdfFile } from "./load.js";

export interface Bookmark {
  title: string;
  /** From 1. */
  level: number;
  page: number | undefined;
}

const MAX_LEVEL = 6;

export async function readBookmarks(file: PdfFile): Promise<Bookmark[]> {
  const flat = (items: OutlineItem[], level: number): (OutlineItem & { level: number })[] =>
    level > MAX_LEVEL ? [] : items.flatMap((item) => [{ ...item, level }, ...flat(item.items, level + 1)]);
  return Promise.all(
    flat((await file.getOutline()) ?? [], 1).map(async ({ title, level, dest }) => ({
      title: title.replace(/\s+/g, " ").trim(),
      level,
      // A bookmark that leads nowhere is still worth listing.
      page: await pageOf(file, dest).catch(() => undefined),
    })),
  );
}

async function pageOf(file: PdfFile, destination: OutlineItem["dest"]): Promise<number> {
  const [target] = (typeof destination === "string" ? await file.getDestination(destination) : destination) ?? [];
  return (typeof target === "number" ? target : await file.getPageIndex(target)) + 1;
}
