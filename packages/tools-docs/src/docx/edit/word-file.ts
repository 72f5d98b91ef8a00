import { damaged } from "../../document-error.js";
import type { EditOptions } from "../../edit/editor.js";
import { openStory, readable, type Story } from "../../edit/story.js";
import { childOf, type Element } from "../../ooxml/dom.js";
import { linksFrom } from "../../ooxml/links.js";
import type { OfficePackage } from "../../ooxml/package.js";
import { children, setting, type XmlElement } from "../../ooxml/xml.js";
import { type Numbering, readNumbering } from "../read/numbering.js";
import { headingLevel, inherited, readStyles, type Styles, styleName } from "../read/styles.js";
import { type Tracker, trackerFor } from "./tracking.js";

/** A Word file that is being edited. */
export interface WordFile {
  file: OfficePackage;
  options: EditOptions;
  main: Story;
  body: Element;
  /** The body, and then headers, footers and notes. */
  stories: (Story & { kind: string })[];
  tracker: Tracker;
  design: Design;
  warnings: Set<string>;
  /** The words of what was deleted, for the result. */
  deleted: string[];
  /** The fields whose results were typed over, each by the element with which it begins. */
  retyped: Set<Element>;
}

/** The styles and lists, as they stood when they were read. */
export interface Design {
  styles: Styles;
  all: XmlElement[];
  /** Starts to count paragraphs from the top. */
  counter(): Numbering;
  lookOf(paragraph: Element): Look;
}

/** What a paragraph is, by its style and its own properties. */
export interface Look {
  /** The name of its style, in lower case. */
  style: string;
  heading?: number;
  list?: { id: string; level: number; isOrdered: boolean };
}

const STORY_LINKS = ["header", "footer", "footnotes", "endnotes"];

export async function openWord(file: OfficePackage, options: EditOptions): Promise<WordFile> {
  const main = { ...(await openStory(file, file.main)), kind: "body" };
  const body = childOf(main.root, "body");
  if (!body) throw damaged(`${file.main} has no body`);
  const stories = [main];
  for (const { type, target } of await linksFrom(file, file.main)) {
    const isNew = STORY_LINKS.includes(type) && file.has(target) && stories.every(({ part }) => part !== target);
    if (isNew) stories.push({ ...(await openStory(file, target)), kind: type });
  }
  const tracker = trackerFor(stories, options.author ?? "Keelson", options.trackChanges === true);
  const design = await readDesign(file);
  return { file, options, main, body, stories, tracker, design, warnings: new Set(), deleted: [], retyped: new Set() };
}

/** The name of the part of some type that hangs from the main one. */
export async function partOf(file: OfficePackage, type: string): Promise<string | undefined> {
  return (await linksFrom(file, file.main, type)).find(({ target }) => file.has(target))?.target;
}

export async function readDesign(file: OfficePackage): Promise<Design> {
  const zip = file.current();
  const root = await zip.xml(await partOf(file, "styles"));
  const lists = await zip.xml(await partOf(file, "numbering"));
  const styles = readStyles(root);
  const counter = (): Numbering => readNumbering(lists, styles);
  const placeOf = counter();
  function lookOf(paragraph: Element): Look {
    const node = readable(paragraph);
    const chain = styles(setting(node, "pPr", "pStyle"));
    const place = placeOf([node, ...chain]);
    const id = inherited([node, ...chain], "pPr", "numPr", "numId")?.attributes.val ?? "";
    const list = place && { id, level: place.level, isOrdered: place.marker !== undefined };
    return { style: styleName(chain[0]), heading: headingLevel(node, chain), list };
  }
  return { styles, all: children(root, "style"), counter, lookOf };
}

/** The id of a style, by the name that Word shows or by the id itself. */
export function styleNamed({ all }: Design, name: string): string | undefined {
  const plain = (text = ""): string => text.replace(/\s+/g, "").toLowerCase();
  const found =
    all.find((style) => plain(styleName(style)) === plain(name)) ??
    all.find(({ attributes }) => plain(attributes.styleId) === plain(name));
  return found?.attributes.styleId;
}

export const storyOf = ({ stories, main }: WordFile, element: Element): Story =>
  stories.find(({ root }) => root.ownerDocument === element.ownerDocument) ?? main;
