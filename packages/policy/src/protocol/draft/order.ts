// What the words of a request say of a file's lines.
import type { ChangeKind } from "../../request/questions.js";
import { numbersIn, sharedTerms, speaksOf, termsOf, wordsAdded } from "../../request/words.js";
import { isProse, isTable } from "../formats.js";
import { kindOf, type LineChange } from "./line-changes.js";
import { namesOf } from "./surroundings.js";
import { commonEnds, swapIn } from "./swap.js";

/** A change that is wanted of a file. */
export interface Order {
  path: string;
  /** Those in sight. */
  lines: readonly string[];
  /** All of the file's. */
  whole: readonly string[];
  /** As the user put it. */
  text: string;
  english: string;
  /** Both of those without the file's name, which would match its title. */
  subject: string;
  kind?: ChangeKind;
  /** The request has other parts too. The kind of one part is often mistaken. */
  isPart: boolean;
  /** The request is about other files too. */
  hasOthers: boolean;
}

/** The lines that a request can mean to have removed: those that share at least half as many terms with it as any. */
export function removableLines(lines: readonly string[], request: string): string[] {
  const shared = lines.map((line) => sharedTerms(line, request).length);
  const most = Math.max(...shared);
  return lines.filter((_, at) => (shared[at] ?? 0) * 2 >= most);
}

/** The lines that can go by themselves. A request names a heading to say where they are. */
export const entriesOf = ({ path, lines }: Order): readonly string[] =>
  isProse(path) || /\.md$/i.test(path) ? lines.filter((line) => !/^#{1,6} /.test(line)) : lines;

export const newWords = (lines: readonly string[], { at, removes, added }: LineChange): string[] =>
  wordsAdded(removes ? (lines[at] ?? "") : "", added.join(" "));

/** In a script without spaces, a new word is a whole clause, with the old line's terms in it. */
export function newTerms(lines: readonly string[], change: LineChange): string[] {
  const old = termsOf(change.removes ? (lines[change.at] ?? "") : "");
  return [...termsOf(newWords(lines, change).join(" "))].filter((term) => !old.has(term));
}

/** Does the request have one of these words, or its stem? A particle beside other words counts for nothing. */
export function saysAny(request: string, words: readonly string[]): boolean {
  const long = words.filter((word) => termsOf(word).size > 0);
  const isSaid = (word: string): boolean => speaksOf(request, word) || sharedTerms(word, request).length > 0;
  return (long.length > 0 ? long : words).some(isSaid);
}

/** Does the request speak of the change's new words, or of its line? */
export const isSpokenOf = (change: LineChange, { lines, subject }: Order): boolean =>
  saysAny(subject, newWords(lines, change)) ||
  numbersIn(subject).some((number) => newWords(lines, change).includes(String(number))) ||
  (change.removes && sharedTerms(namesOf(lines, change.at).join("\n"), subject).length > 0);

/** Is it a switch that is set? A request seldom has its value, nor its name where the two differ in language. */
export const setsSwitch = (change: LineChange, { lines }: Order): boolean =>
  kindOf(change) === "replace" && /^(true|false)$/.test(newWords(lines, change).join(" "));

/** Like numbers are seldom the same thing, but a word that the request spells out is. */
export function replacesWhatIsSaid(change: LineChange, { lines, subject }: Order): boolean {
  const { from } = swapIn(lines[change.at] ?? "", change.added[0] ?? "", subject);
  return kindOf(change) === "replace" && /\p{L}.*\p{L}/u.test(from) && speaksOf(subject, from);
}

/** Does a word give way to one that is spelt nearly alike? In a table, such words are two people's names. */
export function correctsSpelling({ at, added }: LineChange, { path, lines }: Order): boolean {
  const { from, to } = swapIn(lines[at] ?? "", added[0] ?? "");
  const { head, tail } = commonEnds([...from], [...to]);
  const isWord = [from, to].every((word) => /^\p{L}{5,}$/u.test(word));
  return isWord && !isTable(path) && Math.max(from.length, to.length) - head - tail <= 2;
}
