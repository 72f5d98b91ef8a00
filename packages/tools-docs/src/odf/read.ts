import { damaged, documentError, locked } from "../document-error.js";
import type { Block, Slide } from "../model/block.js";
import { child, children, descendants, type XmlElement } from "../ooxml/xml.js";
import type { Zip } from "../ooxml/zip.js";
import { pageNumbers } from "../read/page-range.js";
import type { ReadOptions, Source } from "../read/source.js";
import { blocksText } from "../render/text.js";
import { findTab } from "../xlsx/read/xlsx.js";
import { readSheet } from "./sheets.js";
import { readStyles } from "./styles.js";
import { type Reading, readBlocks } from "./text.js";

/** Opens an ODT, ODS or ODP file. */
export async function openOdf(zip: Zip, { pages, sheet, formulas = false }: ReadOptions): Promise<Source> {
  if (descendants(await zip.xml("META-INF/manifest.xml"), "encryption-data").length > 0) throw locked();
  const [content, shared] = [await zip.xml("content.xml"), await zip.xml("styles.xml")];
  const body = child(content, "body")?.children[0];
  if (!body) throw damaged("content.xml has no body");
  const regions = children(child(body, "tracked-changes"), "changed-region");
  const reading: Reading = {
    styles: readStyles(shared, content),
    notes: [],
    changes: new Map(regions.map((region) => [region.attributes.id, region.children[0]])),
    counts: new Map(),
  };
  const warnings = new Set<string>();
  if (descendants(body, "object", "object-ole").length > 0) warnings.add("Charts and embedded objects were not read.");

  if (body.name === "spreadsheet") {
    const tabs = children(body, "table").map((table) => ({ name: table.attributes.name ?? "", table }));
    const wanted = sheet === undefined || sheet === "" ? tabs : [findTab(tabs, sheet)];
    return { blocks: wanted.map(({ table }) => readSheet(table, reading, formulas)), warnings };
  }
  if (body.name === "presentation") {
    const slides = children(body, "page");
    const numbers = pageNumbers(pages, slides.length, "slide");
    return { blocks: numbers.map((number) => readSlide(slides[number - 1] as XmlElement, number, reading)), warnings };
  }
  if (body.name !== "text") throw documentError("unsupported", "The file is an OpenDocument drawing. Save it as PDF.");
  const margins = (kind: "header" | "footer"): Block[] =>
    descendants(child(shared, "master-styles"), kind)
      .map((node) => readBlocks(node, reading))
      .flatMap((blocks) => (blocks.length > 0 ? { type: "note", kind, blocks } : []));
  return {
    blocks: [...margins("header"), ...readBlocks(body, reading), ...reading.notes, ...margins("footer")],
    warnings,
  };
}

function readSlide(page: XmlElement, number: number, reading: Reading): Slide {
  const framesOf = (parent: XmlElement | undefined, role: string): XmlElement[] =>
    parent?.children.filter(({ attributes }) => attributes.class === role) ?? [];
  const textOf = (frames: XmlElement[]): string | undefined =>
    blocksText(frames.flatMap((frame) => readBlocks(frame, reading))) || undefined;
  const apart = ["title", "page-number"].flatMap((role) => framesOf(page, role));
  const blocks = readBlocks({ ...page, children: page.children.filter((node) => !apart.includes(node)) }, reading);
  return {
    type: "slide",
    number,
    title: textOf(framesOf(page, "title")),
    blocks: [...blocks, ...reading.notes.splice(0)],
    notes: textOf(framesOf(child(page, "notes"), "notes")),
    ...(reading.styles.setting(page.attributes["style-name"], "drawing-page", "visibility") === "hidden" && {
      hidden: true,
    }),
  };
}
