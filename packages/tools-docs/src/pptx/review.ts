import { openPart } from "../ooxml/relationships.js";
import { child, children, descendants } from "../ooxml/xml.js";
import type { Zip } from "../ooxml/zip.js";
import type { Finding } from "../review/finding.js";

/** These are filled by PowerPoint, or are usually left empty. */
const AUTOMATIC = ["dt", "ftr", "hdr", "sldNum"];

/** The placeholders that still show their prompt in PowerPoint. */
export async function reviewFile(zip: Zip, main: string): Promise<Finding[]> {
  const presentation = await openPart(zip, main);
  const findings: Finding[] = [];
  for (const [index, { attributes }] of children(child(presentation?.root, "sldIdLst"), "sldId").entries()) {
    for (const shape of descendants(await zip.xml(presentation?.byId(attributes["r:id"])?.target), "sp")) {
      const holder = child(shape, "nvSpPr", "nvPr", "ph");
      const isFilled =
        descendants(shape, "t").some(({ text }) => text.trim()) || descendants(shape, "blipFill", "oMath").length > 0;
      if (!holder || isFilled || AUTOMATIC.includes(holder.attributes.type ?? "")) continue;
      const name = child(shape, "nvSpPr", "cNvPr")?.attributes.name;
      findings.push({
        kind: "placeholder",
        where: `Slide ${index + 1}`,
        message: `The placeholder "${name}" is empty.`,
      });
    }
  }
  return findings;
}
