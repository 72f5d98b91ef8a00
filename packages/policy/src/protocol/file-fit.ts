// A weak model picks a described file by its name alone. The request's words, found in the files, say more.
import { clipped } from "../request/questions.js";
import { sharedTerms, termsOf } from "../request/words.js";

const MOST_TERMS = 60;
/** Such as "the" and "des", which any text may have. */
const SMALL_WORD = /^[a-z]{3}$|^\d$/;
/** It speaks of what the other files do, and so has the words of any request about them. */
const MANUAL = /(^|\/)readme[^/]*$/i;

/** A regular expression for the lines that share a word with the request. Terms are letters and digits alone. */
export function searchPattern(request: string): string {
  const text = clipped(request);
  // Terms have lost their accents.
  const stems = text.toLowerCase().match(/(?<!\p{L})\p{Ll}{4,5}/gu) ?? [];
  const terms = [...new Set([...termsOf(text), ...stems])].filter((term) => !SMALL_WORD.test(term));
  return terms.slice(0, MOST_TERMS).join("|");
}

/** The file that has more than twice as many of the request's terms to itself as any other. `matches` is from `grep`. */
export function likelierFile(paths: readonly string[], request: string, matches: string): string | undefined {
  const lines = matches.split("\n");
  if (lines.some((line) => line.startsWith("[Cut:"))) return undefined;
  const held = paths.map((path) => {
    const own = lines.flatMap((line) =>
      line.startsWith(`${path}:`) ? line.slice(path.length).replace(/^:\d+:/, "") : [],
    );
    return sharedTerms([path, ...own].join("\n"), request).filter((term) => !SMALL_WORD.test(term));
  });
  const isOwn = (term: string): boolean => held.filter((terms) => terms.includes(term)).length === 1;
  const fits = held.map((terms) => terms.filter(isOwn).length);
  const [best = 0, next = 0] = fits.toSorted((one, other) => other - one);
  const path = paths[fits.indexOf(best)] ?? "";
  return best > Math.max(1, next * 2) && !MANUAL.test(path) ? path : undefined;
}
