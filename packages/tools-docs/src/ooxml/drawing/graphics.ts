import type { Block } from "../../model/block.js";
import type { Part } from "../relationships.js";
import { descendants, type XmlElement } from "../xml.js";
import { type ChartCells, readChart } from "./chart.js";
import { readSmartArt } from "./smart-art.js";

/** What a `chart` or `relIds` element stands for. */
export type Graphics = (reference: XmlElement) => Block[];

export const GRAPHIC_REFERENCES = ["chart", "relIds"];

export const EMBEDDED_OBJECT = "An embedded object, such as another file, was not read. Save it by itself to read it.";

/** Charts and SmartArt live in parts of their own. Loading them first lets the walk over a part be synchronous. */
export async function loadGraphics(part: Part, warnings: Set<string>, cells?: ChartCells): Promise<Graphics> {
  const targetOf = ({ attributes }: XmlElement): string | undefined =>
    part.byId(attributes["r:id"] ?? attributes["r:dm"])?.target;
  const loaded = new Map<string | undefined, Block[]>();
  for (const reference of descendants(part.root, ...GRAPHIC_REFERENCES)) {
    const target = targetOf(reference);
    if (loaded.has(target)) continue;
    const root = await part.zip.xml(target);
    if (root) loaded.set(target, reference.name === "chart" ? [readChart(root, cells)] : readSmartArt(root));
    else warnings.add("A chart or a diagram is missing from the file.");
  }
  return (reference) => loaded.get(targetOf(reference)) ?? [];
}

/** A picture's description, from the element that names it. */
export const descriptionOf = (properties: XmlElement | undefined): string =>
  (properties?.attributes.descr || properties?.attributes.title || "").trim();
