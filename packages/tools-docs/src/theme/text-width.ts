import { eastAsianWidth } from "get-east-asian-width";

/** In ems, after Arial. Most fonts of Office are as narrow or narrower, so estimates err towards more room. */
const WIDTHS: [RegExp, number][] = [
  [/[ijl.,:;'|!\u00a0 ]/, 0.28],
  [/[ftrI()[\]/-]/, 0.35],
  [/[mwMW@%—]/, 0.9],
  [/[A-Z&]/, 0.7],
];
const USUAL = 0.56;
const ASCII = Array.from({ length: 128 }, (_, code) => widthOf(String.fromCharCode(code)));

/** Korean, Chinese, Japanese and emoji take a full em. So do signs such as ▲ and ※ in the fonts of those languages. */
function widthOf(character: string): number {
  if (/[\p{M}\p{Cf}]/u.test(character)) return 0;
  if (/\p{Extended_Pictographic}/u.test(character)) return 1.25;
  if (eastAsianWidth(character.codePointAt(0) ?? 0, { ambiguousAsWide: /\p{S}/u.test(character) }) === 2) return 1;
  return WIDTHS.find(([characters]) => characters.test(character))?.[1] ?? USUAL;
}

/** How wide a text is, in ems. No font is at hand, so this is an estimate. */
export function textWidth(text: string): number {
  let width = 0;
  for (const character of text) width += ASCII[character.charCodeAt(0)] ?? widthOf(character);
  return width;
}

/** DejaVu, which stands in for a missing font on Linux, is this much wider. Its bold Latin letters and digits most of all. */
const WIDER = { plain: 1.15, bold: 1.2, boldLatin: 0.1 };

export interface Face {
  bold: boolean;
  code: boolean;
}

/** The room, in ems, in which a text stays on one line even in a wide font. */
export function safeWidth(text: string, { bold, code }: Face): number {
  // Every letter of code is as wide as a digit.
  const measured = code ? text.replace(/[ -~]/g, (one) => (textWidth(one) < USUAL ? "0" : one)) : text;
  if (!bold) return textWidth(measured) * WIDER.plain;
  return textWidth(measured) * WIDER.bold + textWidth(measured.replace(/[^ -\u024f]/g, "")) * WIDER.boldLatin;
}

/** Where each line begins when a text is wrapped at `ems`: between words, and inside a word that fills a line. */
export function* lineStarts(text: string, ems: number): Generator<number> {
  yield 0;
  let used = 0;
  for (const { 0: word, index } of text.matchAll(/\n|[^ \n]+ *| +/g)) {
    if (word === "\n") {
      used = 0;
      yield index + 1;
      continue;
    }
    if (used > 0 && used + textWidth(word.trimEnd()) > ems) {
      used = 0;
      yield index;
    }
    let at = index;
    for (const character of word) {
      const width = textWidth(character);
      if (used > 0 && character !== " " && used + width > ems) {
        used = 0;
        yield at;
      }
      used += width;
      at += character.length;
    }
  }
}

export const lineCount = (text: string, ems: number): number => [...lineStarts(text, ems)].length;
