import type { Block } from "../../model/block.js";
import { paragraph } from "../../model/build.js";
import { type FlatItem, nestLists } from "../../read/lists.js";
import { child, descendants, type XmlElement } from "../xml.js";
import { plainText } from "./text-body.js";

const MAX_LEVEL = 20;

/** A diagram as the nested list from which it was drawn. */
export function readSmartArt(root: XmlElement): Block[] {
  const unread = new Map(descendants(root, "pt").map((point) => [point.attributes.modelId, point]));
  const below = new Map<string | undefined, (string | undefined)[]>();
  const links = descendants(root, "cxn")
    .map(({ attributes }) => attributes)
    .filter(({ type = "parOf" }) => type === "parOf")
    .sort((a, b) => Number(a.srcOrd) - Number(b.srcOrd));
  for (const { srcId, destId } of links) below.set(srcId, [...(below.get(srcId) ?? []), destId]);

  const items: FlatItem[] = [];
  const visit = (id: string | undefined, level: number): void => {
    const point = unread.get(id);
    if (!point || level > MAX_LEVEL) return;
    unread.delete(id);
    const text = plainText(child(point, "t"));
    if (text) items.push({ type: "item", level, blocks: [paragraph(text)] });
    for (const next of below.get(id) ?? []) visit(next, level + 1);
  };
  visit([...unread].find(([, point]) => point.attributes.type === "doc")?.[0], 0);
  for (const id of unread.keys()) visit(id, 1);
  return nestLists(items);
}
