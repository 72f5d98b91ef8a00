// A weak model picks a described file by its name alone. The request's words, found in the files, say more.
import type { Question } from "../request/interview.js";
import { spellsName } from "../request/named-paths.js";
import { clipped } from "../request/questions.js";
import { addressesIn, sharedTerms, termsOf } from "../request/words.js";

const MOST_TERMS = 60;
const LINE_CHARS = 100;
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

export interface Fit {
  path: string;
  /** How many of the request's terms it has, and no other file. */
  terms: number;
  /** Its first line that has any. */
  line: string;
}

/** How well each file fits, the best first. `matches` is what `grep` gave. */
export function fitsOf(paths: readonly string[], request: string, matches: string): Fit[] {
  const rows = matches.includes("\n[Cut:") ? [] : matches.split("\n");
  const said = [...termsOf(request)].filter((term) => !SMALL_WORD.test(term));
  const all = paths.map((path) => {
    const lines = rows.flatMap((row) =>
      row.startsWith(`${path}:`) ? row.slice(path.length).replace(/^:\d+:/, "") : [],
    );
    const shared = sharedTerms([path, ...lines].join("\n"), request);
    // A name runs its words together, as .gitignore does.
    return { path, lines, held: said.filter((term) => shared.includes(term) || path.toLowerCase().includes(term)) };
  });
  // An address that the request spells out is where it wants the change.
  const holders = all.filter(({ lines }) => addressesIn(request).some((address) => lines.join("\n").includes(address)));
  const files = all.map((file) => (holders.length === 0 || holders.includes(file) ? file : { ...file, held: [] }));
  const isOwn = (term: string): boolean => files.filter(({ held }) => held.includes(term)).length === 1;
  return files
    .map(({ path, lines, held }) => ({ path, terms: held.filter(isOwn).length, line: lines[0] ?? "" }))
    .sort((one, other) => other.terms - one.terms);
}

/** The file that fits more than twice as well as any other. */
export const likelierFile = ([best, next]: readonly Fit[]): string | undefined =>
  best && best.terms > Math.max(1, (next?.terms ?? 0) * 2) && !MANUAL.test(best.path) ? best.path : undefined;

/** Where another file fits a little better than the model's pick: which of the two, now with a line of each. */
export function whichOfTwo(request: string, picked: string, fits: readonly Fit[]): Question<string> | undefined {
  const [best, own] = [fits.find(({ path }) => !MANUAL.test(path)), fits.find(({ path }) => path === picked)];
  const toBeat = MANUAL.test(picked) && !spellsName(request, picked) ? 0 : own?.terms;
  if (!best || !own || best.terms <= (toBeat ?? 0)) return undefined;
  const shown = [best, own].map(({ path, line }) => `${path}${line && `, which says: ${line.slice(0, LINE_CHARS)}`}`);
  return {
    id: "file of two",
    instructions: "Say which of two files a user's message is about.",
    answers: [best.path, own.path],
    subject: `Files:\n${shown.join("\n")}\n\nMessage: ${clipped(request)}`,
  };
}
