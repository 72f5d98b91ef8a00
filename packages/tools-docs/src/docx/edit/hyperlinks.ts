import { childrenOf, detach, type Element, findAll, insertAfter } from "../../ooxml/dom.js";
import { addLink, linksFrom, webAddress } from "../../ooxml/links.js";
import { SCHEMAS } from "../../ooxml/markup.js";
import { runsLike } from "../../ooxml/runs.js";
import { fieldsIn, textIn } from "./fields.js";
import { storyOf, type WordFile } from "./word-file.js";
import { is, make, parentOf, runsOf } from "./wordml.js";

export const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** A link out of the file, whether it is an element or a field. */
export interface Hyperlink {
  /** It outlasts changes to the text. */
  key: Element;
  target: string;
  text: string;
  runs: Element[];
  shown: Element[];
}

export async function hyperlinksIn(word: WordFile, paragraph: Element): Promise<Hyperlink[]> {
  const elements = findAll(paragraph, "hyperlink");
  const links = elements.length > 0 ? await linksFrom(word.file, storyOf(word, paragraph).part, "hyperlink") : [];
  const all = [
    ...elements.map((key) => {
      const target = links.find(({ id }) => id === key.getAttributeNS(RELATIONSHIPS, "id"))?.target ?? "";
      return { key, target, runs: runsOf(key), shown: runsOf(key) };
    }),
    ...fieldsIn(paragraph)
      .filter(({ type }) => type === "HYPERLINK")
      .map(({ begin, argument, runs, result }) => ({ key: begin, target: argument, runs, shown: result })),
  ];
  return all.map((link) => ({ ...link, text: textIn(paragraph, link.shown).trim() }));
}

const looksLikeAddress = (text: string): boolean => /^\S+[.@]\S+$|^\+?\d[\d ()-]{6,}$/.test(text);

/** Where a link that showed its own address must lead, now that it shows other text. */
function targetFor({ target, text: old }: Hyperlink, text: string): string | undefined {
  const [from = "", to = ""] = target.startsWith("tel:")
    ? [old, text].map((number) => number.replace(/[^+\d]/g, ""))
    : [old.replace(/\/$/, ""), text];
  const at = target.toLowerCase().indexOf(from.toLowerCase());
  if (at < 0 || !looksLikeAddress(old) || !looksLikeAddress(text)) return undefined;
  if (/^[a-z]+:/i.test(text)) return webAddress(text);
  if (text.includes("@") !== old.includes("@") || at === 0)
    return webAddress(text.includes("@") ? `mailto:${text}` : `https://${text}`);
  return webAddress(target.slice(0, at) + to + target.slice(at + from.length));
}

/** Points each link that showed its address at the address that it shows now. */
export async function followTexts(word: WordFile, paragraph: Element, before: Hyperlink[]): Promise<void> {
  const { file, tracker } = word;
  for (const link of before.length > 0 ? await hyperlinksIn(word, paragraph) : []) {
    const old = before.find(({ key }) => key === link.key);
    const target = old && old.text !== link.text ? targetFor(old, link.text) : undefined;
    if (!target) continue;
    // Word tracks no change of target. So the old link is deleted, and a new one follows it.
    const fresh = is(link.key, "hyperlink") ? (link.key.cloneNode(false) as Element) : make(paragraph, "hyperlink");
    fresh.setAttributeNS(
      RELATIONSHIPS,
      "r:id",
      await addLink(file, storyOf(word, paragraph).part, "hyperlink", target),
    );
    const seat = make(paragraph, "r");
    fresh.appendChild(seat);
    let last = link.runs.at(-1) as Element;
    while (is(parentOf(last), "ins", "moveTo", "hyperlink", "fldSimple")) last = parentOf(last);
    insertAfter(last, fresh);
    tracker.insertRuns(seat, "after", runsLike(link.shown[0] as Element, textIn(paragraph, link.shown)));
    detach(seat);
    tracker.deleteRuns(link.runs);
  }
}

/** Removes links, simple fields and tracked changes that hold nothing any more. */
export function dropEmptyWrappers(paragraph: Element): void {
  for (const wrapper of findAll(
    paragraph,
    "hyperlink",
    "fldSimple",
    "smartTag",
    "ins",
    "del",
    "moveTo",
    "moveFrom",
  ).reverse()) {
    const isMark = parentOf(wrapper).localName?.endsWith("Pr");
    if (!isMark && childrenOf(wrapper).every((inner) => is(inner, "proofErr", "smartTagPr"))) detach(wrapper);
  }
}
