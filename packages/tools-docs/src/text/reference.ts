import type { Block } from "../model/block.js";
import { heading, paragraph } from "../model/build.js";

/** One entry of a bibliography: its title as a heading, and its other fields as a list. */
export function referenceBlocks(title: string, fields: Iterable<[name: string, value: string]>): Block[] {
  const items = [...fields]
    .filter(([, value]) => value)
    .map(([name, value]) => ({ blocks: [paragraph(`${name}: ${value}`)] }));
  return [heading(2, title), { type: "list", ordered: false, items }];
}
