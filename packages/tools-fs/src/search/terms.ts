// A query's words as patterns to look for. Matching parts of words needs no dictionary, in any language.

/** One thing to look for. */
export interface Term {
  pattern: RegExp;
  /** The terms of one word share a weight of about 1. */
  weight: number;
  /** It counts only where a word, or a part of a camelCase name, begins. */
  startsWord: boolean;
}

/** Scripts in which particles cling to a word, or nothing parts the words. */
const DENSE = String.raw`\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー`;
const WORD = new RegExp(String.raw`([${DENSE}]+)|\d+|(?:(?![${DENSE}])[\p{L}\p{M}])+`, "gu");
const MAX_WORDS = 24;
const MAX_WORD_CHARS = 40;

/** People space compounds as they like: 손해배상 and 손해 배상 are one word. */
const spaced = (letters: string[]): string => letters.join(" ?");

/** Each pair of letters. A word's meaning lies in its first, and its last may be only a particle. */
function pairsOf(word: string): [source: string, weight: number][] {
  const letters = [...word].slice(0, MAX_WORD_CHARS);
  if (letters.length < 3) return [[spaced(letters), letters.length / 2]];
  const pairs = letters.slice(1).map((_, at): [string, number] => {
    return [spaced(letters.slice(at, at + 2)), at === 0 ? 0.8 : at % 2 === 0 ? 0.6 : 0.25];
  });
  return [...pairs, [spaced(letters), 0.4]];
}

/** A long word is found by its start too, so that "terminated" finds "termination". */
function formsOf(word: string): [source: string, weight: number][] {
  if (/\d/.test(word)) return [[String.raw`(?<!\d)${word}(?!\d)`, 1]];
  if (word.length < 4) return [[word, word.length / 3]];
  const stem = word.slice(0, Math.max(4, Math.ceil(word.length * 0.7) - Number(word.length < 7)));
  return stem === word
    ? [[word, 1]]
    : [
        [stem, 0.7],
        [word, 0.3],
      ];
}

export function termsOf(query: string): Term[] {
  const parted = query
    .normalize("NFKC")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase();
  const words = [...parted.matchAll(WORD)].slice(0, MAX_WORDS);
  const terms = new Map<string, Term>();
  const add = (source: string, weight: number, startsWord: boolean): void => {
    terms.set(source, { pattern: new RegExp(source, "gi"), weight, startsWord });
  };
  words.forEach(([word, dense], at) => {
    for (const [source, weight] of dense ? pairsOf(word) : formsOf(word))
      add(source, weight, !dense && !/\d/.test(word));
    // Words that stand together in the query count for more where they do so in a text.
    const next = words[at + 1]?.[0];
    if (next) add(String.raw`${word}[\s_.-]?${next}`, 0.6, false);
  });
  return [...terms.values()];
}

/** Where a term occurs in a text, up to `limit` times. */
export function occurrences({ pattern, startsWord }: Term, text: string, limit: number): number[] {
  const places: number[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match && places.length < limit; match = pattern.exec(text)) {
    const edge = text.slice(Math.max(match.index - 1, 0), match.index + 2);
    const isInside = startsWord && match.index > 0 && /^[\p{Ll}\p{Lu}]\p{Ll}|^\p{Lu}\p{Lu}\P{Ll}/u.test(edge);
    if (!isInside) places.push(match.index);
  }
  return places;
}
