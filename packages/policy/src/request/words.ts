// Matches the words of a request with those of a file, in any script.

const SHORTEST_STEM = 3;
const WORD = /[\p{L}\p{N}]+/gu;
const STEM = 5;
const FEW_TERMS = 3;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const SCRIPT_RUN = new RegExp(`${UNSPACED.source}+|(?:(?!${UNSPACED.source}).)+`, "gu");

const fold = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").normalize().toLowerCase();

/** The words of a text, in lower case and without accents. */
export const wordsOf = (text: string): string[] => fold(text).match(WORD) ?? [];

/** The mail addresses and the names of hosts in a text. Each is one value, though it has several words. */
export const addressesIn = (text: string): string[] =>
  (text.match(/[\w+-]+(?:[.@][\w+-]+)+/g) ?? []).filter((value) => /[.@].*\.[a-z]+$/i.test(value));

/** The words of `fresh` that `old` lacks. */
export function wordsAdded(old: string, fresh: string): string[] {
  const known = new Set(wordsOf(old));
  return wordsOf(fresh).filter((word) => !known.has(word));
}

/** What to search a text by: numbers, the stems of words, and pairs of characters where a script has no spaces. */
export function termsOf(text: string): Set<string> {
  const words = wordsOf(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).flatMap((word) => word.match(SCRIPT_RUN) ?? []);
  const terms = words.flatMap((word) => {
    if (UNSPACED.test(word)) return [...word.slice(1)].map((_, at) => word.slice(at, at + 2));
    if (/\d/.test(word)) return word;
    return word.length < SHORTEST_STEM ? [] : word.slice(0, STEM);
  });
  return new Set(terms);
}

/** The terms of the request that the text has too. A word that is shorter than a stem may have taken an ending. */
export function sharedTerms(text: string, request: string): string[] {
  const held = termsOf(text);
  const isHeld = (term: string, cut = 0): boolean => held.has(term.slice(0, term.length - cut));
  // "Paying" is of "pay", but "comment" is not of "com".
  const isShort = (term: string): boolean =>
    wordsOf(request).some((word) => word.startsWith(term) && word.length <= STEM + 1);
  const hasEnding = (term: string): boolean => isHeld(term, 1) || (isHeld(term, 2) && isShort(term));
  return [...termsOf(request)].filter(
    (term) => isHeld(term) || (term.length === STEM && !/\d/.test(term) && hasEnding(term)),
  );
}

/** A request's word may add an ending to a file's, and in some scripts it runs into its neighbours. */
function isSpoken(word: string, said = ""): boolean {
  if (UNSPACED.test(word)) return said.includes(word);
  if (/^\d+$/.test(word)) return said === word || (UNSPACED.test(said) && said.split(/\D+/).includes(word));
  const runs: string[] = said.match(SCRIPT_RUN) ?? [];
  return runs.some((run) => (word.length < SHORTEST_STEM ? run === word : run.startsWith(word)));
}

/** The longest run of the text's words that were said too, as the text spells it. A short word alone tells nothing. */
export function sharedRun(text: string, said: readonly string[]): string {
  const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    key: fold(word),
    index,
    end: index + word.length,
  }));
  let longest = "";
  for (const [from, { index }] of words.entries()) {
    for (const at of said.keys()) {
      let to = from;
      while (to < words.length && isSpoken(words[to]?.key ?? "", said[at + to - from])) to++;
      if (to === from) continue;
      if (to - from === words.length) return text;
      const run = text.slice(index, words[to - 1]?.end);
      if ((run.length > SHORTEST_STEM || UNSPACED.test(run)) && run.length > longest.length) longest = run;
    }
  }
  return longest;
}

/** `1,500` is fifteen hundred in one language, and one and a half in another. Both are given. */
export function numbersIn(text: string): number[] {
  const written = text.match(/\d(?:[\d.,]*\d)?/g) ?? [];
  const readings = written.flatMap((each) => [each.replaceAll(",", ""), each.replaceAll(".", "").replace(",", ".")]);
  return [...new Set(readings.map(Number).filter(Number.isFinite))];
}

/** Has the request a number that the text lacks? In a row such as `Yoga,1,14`, a comma is no part of a number. */
export function bringsNumber(request: string, text: string): boolean {
  const held = [...numbersIn(text), ...numbersIn(text.replaceAll(",", " "))];
  return numbersIn(request).some((number) => !held.includes(number));
}

/** What a number may be multiplied by to be stored in another unit: of time, of memory, or by a power of ten. */
const SCALES = [60, 3600, 86_400, 60_000, 1024, 1024 ** 2, ...Array.from({ length: 9 }, (_, power) => 10 ** power)];

/** Could the number be the one that was said, in the same unit or another? */
export const followsFrom = (number: number, said: number): boolean =>
  SCALES.some((scale) => said * scale === number || number * scale === said);

/** Languages that call months by name. Korean, Chinese and Japanese count them. */
const LOCALES = ["en", "fr", "es", "de", "it", "pt", "nl", "pl", "ru", "tr", "id"];
const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

let monthNames: string[][] | undefined;

/** Each month's names. Formatters are slow to make, so that waits for the first use. */
function namesOfMonths(): string[][] {
  const formats = (["long", "short"] as const).flatMap((month) =>
    LOCALES.map((locale) => new Intl.DateTimeFormat(locale, { month })),
  );
  return MONTHS.map((month) => formats.flatMap((format) => wordsOf(format.format(new Date(2001, month - 1)))));
}

/** The months, from 1, that a text may speak of by name or by number. */
export function monthsIn(text: string): number[] {
  const [said, numbers] = [wordsOf(text), numbersIn(text)];
  monthNames ??= namesOfMonths();
  const isNamed = monthNames.map((names) => names.some((name) => said.includes(name)));
  return MONTHS.filter((month) => numbers.includes(month) || isNamed[month - 1]);
}

/** Does the text say the whole of this name? Korean may put spaces where the name has none. */
export function speaksOf(text: string, name: string): boolean {
  const said = wordsOf(text);
  return sharedRun(name, said) === name || (UNSPACED.test(name) && said.join("").includes(wordsOf(name).join("")));
}

/** Has the text all of the request in it, word for word? A request of a few words may be just what is to be written. */
export function copiesRequest(text: string, request: string): boolean {
  return termsOf(request).size > FEW_TERMS && wordsOf(text).join(" ").includes(wordsOf(request).join(" "));
}
