import { locked } from "../../document-error.js";
import type { Block } from "../../model/block.js";
import { readChart } from "../../ooxml/drawing/chart.js";
import { child, descendants } from "../../ooxml/xml.js";
import type { Zip } from "../../ooxml/zip.js";
import type { Source } from "../../read/source.js";
import { readHead } from "./head.js";
import { type Reading, readParagraphs } from "./paragraphs.js";

const SECTION = /^Contents\/section\d+\.xml$/i;
/** What is printed behind every page, which forms use as a header. */
const MASTER_PAGE = /^Contents\/masterpage\d+\.xml$/i;

export async function openHwpx(zip: Zip): Promise<Source> {
  if (descendants(await zip.xml("META-INF/manifest.xml"), "encryption-data").length > 0) throw locked();
  const head = readHead(await zip.xml("Contents/header.xml"));
  const reading: Reading = { head, charts: new Map(), notes: [], warnings: new Set() };
  const sections: Block[][] = [];
  const names = zip.names.filter((name) => SECTION.test(name));
  for (const name of names.sort((a, b) => a.localeCompare(b, "en", { numeric: true }))) {
    const root = await zip.xml(name);
    for (const { attributes } of descendants(root, "chart")) {
      const chart = await zip.xml(attributes.chartIDRef);
      if (chart) reading.charts.set(attributes.chartIDRef, readChart(chart));
      else reading.warnings.add("A chart is missing from the file.");
    }
    sections.push(readParagraphs(root, reading));
  }
  for (const name of zip.names.filter((candidate) => MASTER_PAGE.test(candidate))) {
    const blocks = readParagraphs(child(await zip.xml(name), "subList"), reading);
    if (blocks.length > 0) reading.notes.push({ type: "note", kind: "header", blocks });
  }
  // Each section may repeat its header and footer.
  const notes = [...new Map(reading.notes.map((note) => [JSON.stringify(note), note])).values()];
  const headers = notes.filter(({ kind }) => kind === "header");
  const others = notes.filter(({ kind }) => kind !== "header");
  return { blocks: [...headers, ...sections.flat(), ...others], warnings: reading.warnings };
}
