// A change often fits several like lines. A weak model takes the first, or all, whichever the request means.
import type { Interview } from "../../request/interview.js";
import { howOften } from "../../request/parts.js";
import { sharedTerms, wordsOf } from "../../request/words.js";
import { isTable } from "../formats.js";
import { chooseLine, chooseLines, meansBoth } from "./choose-line.js";
import { areAlike, kindOf, type LineChange, movesComma } from "./line-changes.js";
import { isWorkedOut } from "./numbers.js";
import { correctsSpelling, newTerms, newWords, type Order, replacesWhatIsSaid, saysAny } from "./order.js";
import { namesOf } from "./surroundings.js";
import { swapIn, swapped } from "./swap.js";

/** A copy with more changes than this has gone astray. */
const MOST_CHANGES = 4;
/** Such as "el" and "of". One letter may be a room or a grade. */
const PARTICLE = /^[a-z]{2}$/;

/** The same change, in each other line where it could be made. */
function elsewhere(change: LineChange, { lines, subject }: Order): LineChange[] {
  const line = lines[change.at] ?? "";
  const terms = sharedTerms(line, subject);
  const swap = swapIn(line, change.added[0] ?? "", subject);
  return lines.flatMap((other, at) => {
    if (kindOf(change) === "replace") {
      const fresh = swapped(other, swap);
      return fresh === other ? [] : { at, removes: true, added: [fresh] };
    }
    if (!change.removes) return [];
    const shared = sharedTerms(other, subject);
    const isLike = terms.length > 0 && terms.every((term) => shared.includes(term));
    return isLike || other === line ? { ...change, at } : [];
  });
}

/** The line that says where a change is. For new lines, it is the one before them. */
const anchorOf = ({ at, removes }: LineChange): number => (removes ? at : Math.max(0, at - 1));

/** Those whose place no other's outdoes, by having all of its terms of the request and more. */
function fittest(changes: readonly LineChange[], order: Order, made = changes.slice(0, 1)): LineChange[] {
  const { path, lines, subject } = order;
  // The new value picks no place.
  const fresh = made.flatMap((change) => newWords(lines, change));
  const written = new Set(made.flatMap((change) => newTerms(lines, change)));
  const said = wordsOf(subject);
  const fits = changes.map((change) => {
    const place = namesOf(lines, anchorOf(change)).join("\n");
    // Two people's names may have one stem, so in a row a whole word counts again.
    const whole = isTable(path)
      ? wordsOf(place).filter((word) => said.includes(word) && !fresh.includes(word) && !PARTICLE.test(word))
      : [];
    return [
      ...sharedTerms(place, subject).filter((term) => !written.has(term)),
      ...new Set(whole.map((word) => `=${word}`)),
    ];
  });
  const isOutdone = (own: readonly string[] = []): boolean =>
    fits.some((other) => other.length > own.length && own.every((term) => other.includes(term)));
  return changes.filter((_, index) => !isOutdone(fits[index]));
}

/** Has the request a word of its own for each of these rows, as in "Kim and Lee have paid"? */
function namesEach(changes: readonly LineChange[], { path, lines, subject }: Order): boolean {
  const fits = changes.map(({ at }) => sharedTerms(lines[at] ?? "", subject));
  const isOwn = (term: string): boolean => fits.filter((terms) => terms.includes(term)).length === 1;
  return isTable(path) && fits.every((terms) => terms.some(isOwn));
}

const NAME = /[\w@]+(?:[./-]\w+)*/g;

/** Of entries such as `lodash` and `lodash.debounce`, the one whose whole name the request gives, if the others only extend it. */
function namedExactly(changes: readonly LineChange[], { lines, subject }: Order): LineChange | undefined {
  const names = changes.map(({ at }) => lines[at]?.match(NAME)?.[0] ?? "");
  const said: string[] = subject.match(NAME) ?? [];
  const [name, ...others] = names.filter((each) => said.includes(each));
  const isStem = name && others.length === 0 && names.every((each) => each.includes(name));
  return isStem ? changes[names.indexOf(name)] : undefined;
}

/** Where one change belongs, given the places in which the model has made it. */
async function placesOf(made: readonly LineChange[], order: Order, questions: Interview): Promise<LineChange[]> {
  const [first] = fittest(made, order);
  if (!first) return [];
  const like = elsewhere(first, order).map((change) => made.find(({ at }) => at === change.at) ?? change);
  const all = [...new Set([...made, ...like])];
  if (all.length === 1) return all;

  if (made.length > 1 && made.every((change) => correctsSpelling(change, order))) return [...made];

  const [isRemoval, isSaid] = [kindOf(first) === "remove", replacesWhatIsSaid(first, order)];
  // Beside a second file, "both" may speak of the files.
  const mayBeAll = isRemoval || isSaid || (made.length > 1 && !order.hasOthers);
  const answer = mayBeAll && (await questions.ask(howOften(order.english)));
  // A column's name may be a value in its rows too.
  if (answer === "rename" && isSaid && !isTable(order.path)) return like;
  if (answer === "every" || (answer === "rename" && made.length > 1)) {
    // "All of Dana's Friday shifts" is not all of hers.
    const every = !isRemoval && !isSaid ? fittest(made, order) : isTable(order.path) ? fittest(like, order) : like;
    // Half of the requests that it takes for "every" are about one line.
    const other = every.findLast(({ at }) => at !== first.at);
    if (!other || (await meansBoth(order, [first, other].map(anchorOf), questions))) return every;
  }

  const best = fittest(all, order);
  const exact = isRemoval && best.length > 1 && namedExactly(best, order);
  if (exact) return [exact];
  const own = best.filter((change) => made.includes(change));
  // A removal has no new value to bear it out, so it must fit better than any other.
  if (own.length === 1 && (!isRemoval || best.length === 1)) return own;
  const areTwins = new Set(own.map(({ at }) => order.lines[at]?.trim())).size < own.length;
  // A name that is wrong in one sentence is wrong in the next.
  if (own.length > 1 && ((isSaid && own.length === made.length && !areTwins) || namesEach(own, order))) return own;
  // "Room rates go up 10%" has a sum to do in each row that fits.
  const isSum = (change: LineChange): boolean => isWorkedOut(change, order);
  if (isTable(order.path) && own.length > 1 && own.every(isSum)) return own;
  const choices = own.length > 1 ? own : [...new Set([...best, ...made])].sort((one, other) => one.at - other.at);
  // No word of the request, in either language, tells these apart.
  const chosen = await chooseLines(order, choices.map(anchorOf), questions, choices.length === best.length);
  return choices.filter((change) => chosen.includes(anchorOf(change)));
}

/**
 * Another line of the same form that the request means instead, whatever value it has. The model is asked only where
 * one fits better, or it has taken the first of several that fit as well.
 */
export async function likelierLine(
  change: LineChange,
  order: Order,
  questions: Interview,
): Promise<number | undefined> {
  const { lines } = order;
  const line = lines[change.at] ?? "";
  const like = lines.flatMap((other, at) => (areAlike(line, other) ? { ...change, at } : []));
  const best = fittest(like, order, [change]).map(({ at }) => at);
  if (best.includes(change.at) && (best.length === 1 || best[0] !== change.at)) return undefined;
  const chosen = await chooseLine(
    order,
    [...new Set([change.at, ...best])].sort((one, other) => one - other),
    questions,
  );
  return chosen === change.at ? undefined : chosen;
}

/** Each of the changes, where it belongs. None, if one of them cannot be placed. */
export async function placed(
  changes: readonly LineChange[],
  order: Order,
  questions: Interview,
): Promise<LineChange[]> {
  const { lines, subject } = order;
  const settled = changes.filter((change) => movesComma(lines, change));
  // Those that bring the same value are one change, in several places.
  const groups = new Map<string, LineChange[]>();
  for (const change of changes.filter((each) => !settled.includes(each))) {
    const words = [...new Set(newWords(lines, change))];
    const said = words.filter((word) => saysAny(subject, [word]));
    // In a script without spaces, a word is a whole clause.
    const { to } = swapIn(lines[change.at] ?? "", change.added[0] ?? "");
    const value = to && order.text.includes(to) ? wordsOf(to) : said.length > 0 ? said : words;
    const key = `${kindOf(change)} ${isWorkedOut(change, order) ? "" : value}`;
    groups.set(key, [...(groups.get(key) ?? []), change]);
  }
  if (groups.size > MOST_CHANGES) return [];
  for (const group of groups.values()) {
    const places = await placesOf(group, order, questions);
    if (places.length === 0) return [];
    // One word with two endings makes two groups, each of which may reach the other's line.
    settled.push(
      ...places.filter(({ at, removes }) => !removes || !settled.some((each) => each.removes && each.at === at)),
    );
  }
  // Beside the row that was meant, it may write one of the request's values into another.
  const areRows = isTable(order.path) && groups.size > 1 && settled.every((change) => kindOf(change) === "replace");
  return areRows && !order.isPart ? fittest(settled, order, settled) : settled;
}
