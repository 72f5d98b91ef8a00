import type { Block, List, ListItem } from "../model/block.js";

/** Office formats have no lists, only paragraphs that each state a level. */
export interface FlatItem {
  type: "item";
  level: number;
  /** What a numbered item shows, such as `2.` or `(가)`. A bullet has none. */
  marker?: string;
  blocks: Block[];
}

export type FlatBlock = Block | FlatItem;

/** Gathers neighbouring items into lists, and puts deeper ones inside the item before them. */
export function nestLists(flat: readonly FlatBlock[]): Block[] {
  const blocks: Block[] = [];
  let open: { level: number; item: ListItem }[] = [];
  for (const block of flat) {
    if (block.type !== "item") {
      blocks.push(block);
      open = [];
      continue;
    }
    open = open.filter(({ level }) => level < block.level);
    const { marker } = block;
    const item: ListItem = marker ? { marker, blocks: block.blocks } : { blocks: block.blocks };
    listAtEnd(open.at(-1)?.item.blocks ?? blocks, Boolean(marker)).items.push(item);
    open.push({ level: block.level, item });
  }
  return blocks;
}

function listAtEnd(blocks: Block[], ordered: boolean): List {
  const last = blocks.at(-1);
  if (last?.type === "list" && last.ordered === ordered) return last;
  const list: List = { type: "list", ordered, items: [] };
  blocks.push(list);
  return list;
}
