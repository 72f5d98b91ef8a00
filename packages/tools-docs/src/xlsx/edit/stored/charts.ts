import { type Element, findAll } from "../../../ooxml/dom.js";
import { linkIdOf, linksFrom } from "../../../ooxml/links.js";
import type { PartTree } from "./trees.js";
import { type Tab, tabName, type Workbook } from "./workbook.js";

export interface SheetChart extends PartTree {
  tab: Tab;
  /** Its address, such as `Summary chart 2`. */
  label: string;
  drawing: string;
  /** What shows it in the drawing. */
  frame: Element;
}

/** The charts of a workbook, in the order in which they are read. */
export async function chartsOf({ tabs, trees, file }: Workbook): Promise<SheetChart[]> {
  const charts: SheetChart[] = [];
  for (const tab of tabs) {
    for (const drawing of tab.part ? await trees.linked(tab.part, "drawing") : []) {
      const links = await linksFrom(file, drawing.part);
      const frames = findAll(drawing.root, "chart");
      for (const [index, frame] of frames.entries()) {
        const part = links.find(({ id }) => id === linkIdOf(frame))?.target;
        const label = `${tabName(tab)} chart${frames.length > 1 ? ` ${index + 1}` : ""}`;
        if (part && file.has(part))
          charts.push({ tab, label, part, frame, root: await trees.at(part), drawing: drawing.part });
      }
    }
  }
  return charts;
}
