import { ancestor, type Element } from "../ooxml/dom.js";
import { refusal } from "./editor.js";
import { asTyped, literally, notFound, quoted } from "./find.js";
import type { Place, Text } from "./place.js";
import { candidates } from "./search.js";
import { idOf } from "./story.js";
import { type Dialect, rowText } from "./table.js";

const MAX_LISTED = 12;

const squeezed = (words: string): string => asTyped(words).replace(/\s+|[:：]\s*$/g, "");

/** Only scripts that have letter case also keep their words apart. */
const isInsideWord = (text: string, at: number): boolean =>
  /^\p{LC}{2}$/u.test(text.slice(Math.max(at - 1, 0), at + 1));

/** The one paragraph or row that holds some words. */
export function byWords(text: Text, words: string, field: string): Place | undefined {
  const find = literally(words, "");
  for (const stories of words ? text.groups : []) {
    const within = (name: "p" | "tr"): Element[] =>
      stories.flatMap(({ root }) => candidates(root, name, words)).filter((one) => !ancestor(one, "Fallback"));
    const hits = within("p").flatMap((paragraph) => {
      const all = text.textOf(paragraph);
      // Forms space out the letters of a label, as in "성 명".
      const isLabel =
        find(all).length === 0 &&
        squeezed(all.split(/[:：]/, 1)[0] ?? "") === squeezed(words) &&
        squeezed(words) !== "";
      return (isLabel ? [{ start: 0, end: (all.split(/[:：]/, 1)[0] ?? "").trimEnd().length }] : find(all)).map(
        ({ start, end }) => {
          const isWeak = isInsideWord(all, start) || isInsideWord(all, end) || text.isCopy?.(paragraph);
          return { paragraph, start, end, isWeak };
        },
      );
    });
    const best = hits.some(({ isWeak }) => !isWeak) ? hits.filter(({ isWeak }) => !isWeak) : hits;
    const places = new Map<Element, Place>();
    for (const found of best) {
      const row = ancestor(found.paragraph, "tr");
      const element = row ?? found.paragraph;
      // Words that a row holds twice name the row, but none of its cells.
      if (!places.has(element)) places.set(element, { kind: row ? "row" : "paragraph", element, found });
      else if (places.get(element)?.found?.paragraph !== found.paragraph) places.set(element, { kind: "row", element });
    }
    for (const element of words.includes("|") ? within("tr") : []) {
      if (!places.has(element) && find(rowText(element, text)).length > 0)
        places.set(element, { kind: "row", element });
    }
    if (places.size > 1)
      throw ambiguous(text, [...places.keys()], `${places.size} places hold ${quoted(words)}`, field);
    if (places.size === 1) return [...places.values()][0];
  }
  return undefined;
}

/** A refusal that lists paragraphs or rows to choose from. */
export function ambiguous(dialect: Dialect, elements: Element[], reason: string, field: string): Error {
  const lines = elements.slice(0, MAX_LISTED).map((element) => {
    const words =
      element.localName === "tr" ? `the row ${quoted(rowText(element, dialect))}` : quoted(dialect.textOf(element));
    return `#${idOf(element)} ${words}`;
  });
  return refusal(field, `${reason}. Give more words, or one of these ids:\n${lines.join("\n")}`);
}

/** The refusal for words that are not there, with any that differ from them only in spacing, punctuation or letter case. */
export function missing({ groups, textOf }: Text, words: string, field: string): Error {
  const letters = words.slice(0, 200).match(/[\p{L}\p{N}]/gu) ?? [];
  const pattern = new RegExp(String.raw`\p{N}*${letters.join(String.raw`[^\p{L}\p{N}]*`)}\p{N}*`, "iu");
  const paragraphs = letters.length > 1 ? groups.flat().flatMap(({ root }) => candidates(root, "p", words)) : [];
  const near = paragraphs
    .map((paragraph) => pattern.exec(textOf(paragraph))?.[0])
    .find((found) => found && found !== words);
  const error = notFound(words, field);
  if (near) error.message += ` The nearest is ${quoted(near)}.`;
  return error;
}
