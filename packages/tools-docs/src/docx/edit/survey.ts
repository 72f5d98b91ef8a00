import { readable, unitsOf } from "../../edit/story.js";
import { serialise } from "../../ooxml/dom.js";
import { ID } from "../../ooxml/ids.js";
import { setting, type XmlElement } from "../../ooxml/xml.js";
import { isGone } from "../read/blocks.js";
import type { Numbering } from "../read/numbering.js";
import { headingLevel, styleName } from "../read/styles.js";
import type { Design, WordFile } from "./word-file.js";

type Place = ReturnType<Numbering>;

/** Every paragraph in a tree, with its place in its list. Call it on each part of a story in turn. */
export function placer({ counter, styles }: Design): (tree: XmlElement) => Map<XmlElement, Place> {
  const count = counter();
  const paragraphs = (node: XmlElement): XmlElement[] => [
    ...(node.name === "p" ? [node] : []),
    ...node.children.flatMap(paragraphs),
  ];
  const placeOf = (node: XmlElement): Place =>
    isGone(node) ? undefined : count([node, ...styles(setting(node, "pPr", "pStyle"))]);
  return (tree) => new Map(paragraphs(tree).map((node) => [node, placeOf(node)]));
}

export const mayCount = (xml: string): boolean => /pStyle|numPr|outlineLvl/.test(xml);

/** What a cross-reference can show of a bookmark. */
export interface Bookmark {
  /** Its paragraph's number alone, and then with more and more of the numbers above it: `(a)`, `2.1(a)`. */
  numbers: string[];
  text: string;
}

export interface Heading {
  id: string;
  level: number;
  number?: string;
  text: string;
  bookmarks: string[];
}

/** What the references and the contents of a body depend on. */
export interface Survey {
  bookmarks: Map<string, Bookmark>;
  headings: Heading[];
}

/** Reads the body piece by piece, so that it is never held as a tree. Tracked changes count as accepted. */
export function survey({ main, design }: WordFile): Survey {
  const found: Survey = { bookmarks: new Map(), headings: [] };
  const placesIn = placer(design);
  const open = new Map<string | undefined, Bookmark>();
  const moves = new Map<string | undefined, { names?: string[]; at?: Bookmark }>();
  const above: string[] = [];

  function read(paragraph: XmlElement, place: Place): void {
    if (place?.marker) above.splice(place.level, above.length, place.marker.replace(/\.$/, ""));
    const numbers = place?.marker
      ? above.map((_, up) => above.slice(-up - 1).reduce((all, one) => (one.startsWith(all) ? one : all + one)))
      : [];
    const whole: Bookmark = { numbers, text: "" };
    const names: string[] = [];
    let move: string | undefined;
    const visit = ({ name, attributes, text, children }: XmlElement): void => {
      if (name === "t") for (const bookmark of [whole, ...open.values()]) bookmark.text += text;
      else if (name === "bookmarkEnd") open.delete(attributes.id);
      else if (name === "bookmarkStart") {
        open.set(attributes.id, { numbers, text: "" });
        names.push(attributes.name ?? "");
        if (!isGone(paragraph)) found.bookmarks.set(attributes.name ?? "", open.get(attributes.id) as Bookmark);
      } else if (/^move(From|To)RangeStart$/.test(name)) move = attributes.name;
      else if (!["p", "del", "moveFrom", "pPr"].includes(name)) children.forEach(visit);
    };
    paragraph.children.forEach(visit);
    // The end of one that is still open may stand between paragraphs.
    open.clear();
    if (move) moves.set(move, { ...moves.get(move), ...(isGone(paragraph) ? { names } : { at: whole }) });
    const styles = design.styles(setting(paragraph, "pPr", "pStyle"));
    const level = styleName(styles[0]) === "title" || isGone(paragraph) ? undefined : headingLevel(paragraph, styles);
    const text = whole.text.trim();
    if (level && text)
      found.headings.push({ id: paragraph.attributes[ID] ?? "", level, number: place?.marker, text, bookmarks: names });
  }

  for (const unit of unitsOf(main.root)) {
    const xml = serialise(unit);
    if (mayCount(xml) || xml.includes("bookmarkStart"))
      for (const [paragraph, place] of placesIn(readable(unit))) read(paragraph, place);
  }
  for (const { names = [], at } of moves.values()) for (const name of names) if (at) found.bookmarks.set(name, at);
  return found;
}
