import { type Archive, DECLARATION } from "../ooxml/archive.js";
import {
  ancestor,
  descend,
  type Element,
  fold,
  outermost,
  parseDom,
  serialise,
  serialised,
  unfold,
} from "../ooxml/dom.js";
import { CHANGED, ID, idStamper, withoutIds, withoutStamps } from "../ooxml/ids.js";
import { tagFinder, wholeTags } from "../ooxml/tags.js";
import { parseXml, type XmlElement } from "../ooxml/xml.js";

/** One flow of text, such as a body or a header. Its paragraphs and rows stay folded until an edit needs them. */
export interface Story {
  part: string;
  root: Element;
}

const tagsIn = tagFinder("p", "tr");

/** The paragraphs and rows that lie in no other. */
export const unitsOf = (root: Element): Element[] => outermost(root, "p", "tr");

export async function openStory(file: Archive, part: string): Promise<Story> {
  await file.check(part);
  const stamp = idStamper(part);
  const units: string[] = [];
  let [skeleton, unit, depth] = ["", "", 0];
  for await (const text of wholeTags(file.chunks(part))) {
    let from = 0;
    for (const { start, end, opens, closes } of tagsIn(text)) {
      if (opens && depth++ === 0) {
        skeleton += `${text.slice(from, start)}${/<[^\s/>]+/.exec(text.slice(start, end))?.[0]}/>`;
        from = start;
      }
      if (closes && --depth === 0) {
        units.push(stamp(unit + text.slice(from, end)));
        [unit, from] = ["", end];
      }
    }
    if (depth > 0) unit += text.slice(from);
    else skeleton += text.slice(from);
  }
  const root = parseDom(skeleton.replace(/^\ufeff/, ""));
  for (const [index, element] of unitsOf(root).entries()) fold(element, units[index] as string);
  return { part, root };
}

export const idOf = (element: Element): string => unfold(element).getAttribute(ID) ?? "";

export function findById({ root }: Story, id: string): Element | undefined {
  for (const element of descend(root, (xml) => xml.includes(`${ID}="${id}"`))) {
    if (element.getAttribute(ID) === id) return element;
  }
  return undefined;
}

/** Records that an element's story must be saved. */
export function markStory(element: Element): void {
  element.ownerDocument?.documentElement?.setAttribute(CHANGED, "1");
}

let newIds = 0;

/** Records a change to a paragraph or row, or to something within one, so that the result shows it. */
export function markChanged(element: Element): void {
  markStory(element);
  const isUnit = ["p", "tr"].includes(element.localName ?? "");
  const unit = isUnit ? element : (ancestor(element, "p") ?? ancestor(element, "tr"));
  if (!unit) return;
  if (!idOf(unit)) unit.setAttribute(ID, `new${++newIds}`);
  unit.setAttribute(CHANGED, "1");
}

export const isChanged = ({ root }: Story): boolean => root.hasAttribute(CHANGED);

/** Each unit's XML with the ids that it will have when the file is read again, and whether it changed. */
export function* finalUnits({ part, root }: Story): Generator<{ xml: string; hasChanged: boolean }> {
  const stamp = idStamper(part);
  for (const unit of unitsOf(root)) {
    const xml = stamp(withoutIds(serialise(unit)));
    yield { xml, hasChanged: xml.includes(`${CHANGED}="1"`) };
  }
}

/** An element as the readers see it. A folded one stays folded. */
export const readable = (element: Element): XmlElement => parseXml(serialise(element));

/** The size at which XML is handed on to be packed. */
const BATCH = 64 * 1024;

export async function saveStory(file: Archive, story: Story): Promise<void> {
  function* batches(): Generator<string> {
    let batch = DECLARATION;
    for (const piece of serialised(story.root)) {
      batch += withoutStamps(piece);
      if (batch.length < BATCH) continue;
      yield batch;
      batch = "";
    }
    yield batch;
  }
  if (isChanged(story)) await file.rewrite(story.part, batches());
}
