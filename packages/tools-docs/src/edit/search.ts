import { descend, type Element, foldedXml } from "../ooxml/dom.js";
import { tagFinder } from "../ooxml/tags.js";

const tagsIn = tagFinder("t");
/** With any of these, the words of a paragraph may not be its `t` elements one after another. */
const IRREGULAR = /&#|<!|txbxContent|subList|moveFrom|delText|oMath|ruby/;

const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]+/gu, "").toUpperCase();

/** Null stands for letters that only parsing can tell. */
const known = new WeakMap<Element, { xml: string; letters: string | null }>();

function lettersIn(xml: string): string | null {
  if (IRREGULAR.test(xml)) return null;
  const texts: string[] = [];
  let from = 0;
  for (const { start, end, opens } of tagsIn(xml)) {
    if (opens) from = end;
    else texts.push(xml.slice(from, start));
  }
  return letters(texts.join("").replace(/<[^>]*>|&\w+;/g, ""));
}

/** Could a folded paragraph or row hold these words? It is quick, and never wrongly says no. */
export function mayHold(words: string): (xml: string, folded: Element) => boolean {
  const wanted = letters(words);
  return (xml, folded) => {
    if (known.get(folded)?.xml !== xml) known.set(folded, { xml, letters: lettersIn(xml) });
    return known.get(folded)?.letters?.includes(wanted) ?? true;
  };
}

/** The paragraphs or rows that may hold some words. The rest stay folded. */
export const candidates = (root: Element, name: "p" | "tr", words: string): Element[] =>
  [...descend(root, mayHold(words))].filter((element) => element.localName === name && !foldedXml(element));
