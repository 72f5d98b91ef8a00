import { finalUnits, isChanged, type Story } from "../../edit/story.js";
import { CHANGED } from "../../ooxml/ids.js";
import { linksOf } from "../../ooxml/relationships.js";
import { children, descendants, parseXml, type XmlElement } from "../../ooxml/xml.js";
import { nestLists } from "../../read/lists.js";
import { toMarkdown } from "../../render/markdown.js";
import { readBlock } from "../read/blocks.js";
import type { Story as Reading } from "../read/story.js";
import { mayCount, placer } from "./survey.js";
import { partOf, type WordFile } from "./word-file.js";

const MAX_PLACES = 100;
/** A longer row lays out a page, and only its changed paragraphs are shown. */
const LONGEST_ROW = 600;

/** The changed paragraphs and rows as `document_read` now shows them, each with its id. */
export async function describe(word: WordFile): Promise<string[]> {
  const lines: string[] = [];
  for (const story of word.stories.filter(isChanged)) {
    const where = story === word.main ? "" : `In the ${story.kind}: `;
    lines.push(...(await changesIn(word, story)).map((line) => where + line));
  }
  return [...lines, ...word.deleted.slice(0, MAX_PLACES).map((words) => `(Deleted: ${words})`)];
}

async function changesIn({ file, design }: WordFile, story: Story): Promise<string[]> {
  const zip = file.current();
  const comments = children(await zip.xml(await partOf(file, "comments")), "comment");
  const placesIn = placer(design);
  const cited: XmlElement[] = [];
  let places: ReturnType<typeof placesIn> = new Map();
  const reading: Reading = {
    links: await linksOf(zip, story.part),
    graphics: () => [],
    chunks: new Map(),
    styles: design.styles,
    numbering: ([paragraph]) => paragraph && places.get(paragraph),
    warnings: new Set(),
    fields: [],
    cite(kind, id) {
      cited.push(...comments.filter(({ attributes }) => kind === "comment" && attributes.id === id));
      return kind === "comment" ? undefined : "note";
    },
    blocksIn: (container) => nestLists(descendants(container, "p").flatMap((node) => readBlock(node, reading))),
  };
  const line = (node: XmlElement): string => {
    const shown = node.name === "tr" ? { ...node, name: "tbl", children: [node] } : node;
    const text = toMarkdown({ blocks: nestLists(readBlock(shown, { ...reading, fields: [] })) }).trim();
    const remarks = cited
      .splice(0)
      .map((one) => `[${one.attributes.author}: ${toMarkdown({ blocks: reading.blocksIn(one) }).trim()}]`);
    return [node.name === "tr" ? text.split("\n", 1) : text, ...remarks].join(" ").replace(/\n+/g, " ");
  };

  const lines: string[] = [];
  for (const { xml, hasChanged } of finalUnits(story)) {
    if (!hasChanged && !mayCount(xml)) continue;
    const unit = parseXml(xml);
    places = placesIn(unit);
    if (!hasChanged) continue;
    const whole = line(unit);
    const inner =
      unit.name === "tr" && whole.length > LONGEST_ROW
        ? [...places.keys()].filter(({ attributes }) => attributes[CHANGED])
        : [];
    if (lines.push(...(inner.length > 0 ? inner.map(line) : [whole])) >= MAX_PLACES) break;
  }
  return lines.filter((one) => !/^\{#\w+\}$/.test(one));
}
