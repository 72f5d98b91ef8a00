// Weighs the evidence that a row is a total. It is counted in bits, each of which doubles the odds.
import type { Column } from "../column.js";
import type { Row } from "../grid.js";
import { BITS_PER_ODDITY, type Labels, type Mark, ORDINARY_BITS } from "./labels.js";
import { type Match, type Series, scan } from "./sums.js";

/** From these bits on, a row is a total, or may be one. */
export const CERTAIN = 8;
const DOUBTFUL = 4;
/** For a word that several rows bear, all of which add up. */
const WORD_BITS = 7;
/** For the label of a summary row, on a row that adds up. It does not outweigh other labels that speak against it. */
const SUMMARY_BITS = 5;
/** A mean lies among the data, so it is told from them mostly by following a total. */
const [MEAN_BITS, AFTER_TOTAL_BITS] = [-2, 7];

/** The rows in the order in which totals are looked for. */
export interface View {
  rows: readonly Row[];
  series: readonly Series[];
  labels: Labels;
  /** The column whose label a group of rows shares. */
  group: Column | undefined;
  edgeBits: number;
  isKnown(row: Row): boolean;
  isData(row: Row): boolean;
}

/**
 * The rows that are at least doubtful, with their bits. The first scan takes every row that adds up for a total, which
 * finds small subtotals that vouch for each other. The second drops those that nothing vouched for.
 */
export function weigh(view: View, findsMeans: boolean): Map<Row, number> {
  const { rows, series, labels } = view;
  const rowAt = (at: number): Row => rows[at] as Row;
  const outline = { startsBefore: runStarts(view), isKnown: (at: number) => view.isKnown(rowAt(at)) };
  const isOpen = ({ at, isMean }: Match): boolean => !view.isData(rowAt(at)) && (findsMeans || !isMean);

  const heard = new Set<Mark>();
  const first = scan(series, {
    ...outline,
    accepts(match) {
      const [row, before] = [rowAt(match.at), labels.words(rowAt(match.at - 1))];
      const own = labels.words(row).filter((word) => !before.includes(word));
      // Two equal figures in a row are too common to mean anything by themselves.
      const standsOut = own.some((word) => heard.has(word)) || labels.oddities(row).length > 0 || labels.isSummary(row);
      if (!isOpen(match) || (match.terms < 2 && !standsOut)) return false;
      for (const word of own) heard.add(word);
      return true;
    },
  });
  if (first.length === 0) return new Map();

  const bearers = tally(rows, labels);
  const judge = judgeOf(view, first, bearers);
  const vouched = verdicts(first, judge);
  const second = scan(series, {
    ...outline,
    accepts: (match) => isOpen(match) && (vouched.has(match.at) || judge.bits(match) >= DOUBTFUL),
  });
  return new Map([...verdicts(second, judgeOf(view, second, bearers))].map(([at, bits]) => [rowAt(at), bits]));
}

/** A run of rows may start after an empty row or a heading, where the first label changes, or under a total on top. */
function runStarts({ rows, series, group }: View): (at: number) => number[] {
  const [sections, groups] = [new Uint32Array(rows.length), new Uint32Array(rows.length)];
  rows.forEach((row, at) => {
    const previous = rows[at - 1] ?? row;
    const isAfterHeading = series.every(({ values }) => Number.isNaN(values[at - 1]));
    sections[at] = isAfterHeading || Math.abs(row.number - previous.number) > 1 ? at : (sections[at - 1] ?? 0);
    groups[at] = group?.text(row) && group.text(row) !== group.text(previous) ? at : (groups[at - 1] ?? 0);
  });
  const opensLargest = series.some(({ values }) => !values.subarray(1).some((value) => value >= (values[0] ?? 0)));
  return (at) => [sections[at - 1] ?? 0, groups[at - 1] ?? 0, Number(opensLargest)].filter((start) => start < at - 1);
}

const marksOf = (row: Row, labels: Labels): Mark[] => [...labels.oddities(row), ...labels.words(row)];

function tally(rows: readonly Row[], labels: Labels): Map<Mark, number> {
  const counts = new Map<Mark, number>();
  for (const row of rows) for (const mark of marksOf(row, labels)) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  return counts;
}

interface Judge {
  bits(match: Match): number;
  /** The words that the row shares with other rows that add up, and with few else. */
  sharedWords(match: Match): Mark[];
}

function judgeOf(view: View, matches: readonly Match[], bearers: Map<Mark, number>): Judge {
  const { rows, labels, edgeBits } = view;
  const rowAt = (at: number): Row => rows[at] as Row;
  const matched = new Set(matches.map(({ at }) => rowAt(at)));
  const hits = tally([...matched, ...rows.filter(view.isKnown)], labels);
  const hitsOf = (mark: Mark): number => hits.get(mark) ?? 1;
  const isCommon = (mark: Mark): boolean => 2 * hitsOf(mark) <= (bearers.get(mark) ?? 0);
  const sharedWords = ({ at }: Match): Mark[] =>
    labels.words(rowAt(at)).filter((word) => hitsOf(word) > 1 && !isCommon(word));

  function placeBits({ at, start, isMean }: Match): number {
    if (!isMean) {
      // Among many rows, some add up by chance.
      return start === 0 && at === rows.length - 1 ? edgeBits : edgeBits - 2 - Math.log2(rows.length);
    }
    const before = matches.find((match) => match.at === at - 1);
    const followsTotal = view.isKnown(rowAt(at - 1)) || (before && bits(before) >= CERTAIN);
    return MEAN_BITS + (followsTotal ? AFTER_TOTAL_BITS : 0);
  }

  function bits(match: Match): number {
    const row = rowAt(match.at);
    const [odd, words] = [labels.oddities(row).filter((mark) => !isCommon(mark)), sharedWords(match)];
    const company = Math.log2(Math.max(1, ...[...odd, ...words].map(hitsOf)));
    const markBits = BITS_PER_ODDITY * Math.min(odd.length, 2) + (words.length > 0 ? WORD_BITS : 0) + company;
    const labelBits = labels.bits(row, rowAt(match.at - 1), rows[match.at + 1], isCommon);
    const sum = match.bits + placeBits(match) + markBits + labelBits;
    if (labels.isSummary(row)) return sum + (labelBits >= 0 || sum >= DOUBTFUL ? SUMMARY_BITS : 0);
    // However unlikely its figures, a row that is labelled like the data is not dropped unasked.
    return markBits === 0 && labelBits <= ORDINARY_BITS ? Math.min(sum, DOUBTFUL) : sum;
  }
  return { bits, sharedWords };
}

/** A total vouches for the subtotals that its sum leaves out, and for those that share its word. */
function verdicts(matches: readonly Match[], judge: Judge): Map<number, number> {
  const alone = matches.map(judge.bits);
  // One sum that starts right under another is no second stroke of luck.
  const pairBits = (first: number): number => {
    const [a = 0, b = 0] = [alone[first], alone[first + 1]];
    return matches[first + 1]?.start === (matches[first]?.at ?? 0) + 1 && Math.min(a, b) > DOUBTFUL ? a + b : 0;
  };
  const own = alone.map((bits, at) => Math.max(bits, pairBits(at - 1), pairBits(at)));
  const proven = new Set(matches.flatMap((match, at) => ((own[at] ?? 0) >= CERTAIN ? judge.sharedWords(match) : [])));
  const found = new Map<number, number>();
  let cover = { start: Number.POSITIVE_INFINITY, bits: 0 };
  for (const [index, match] of [...matches.entries()].reverse()) {
    const isNamed = judge.sharedWords(match).some((word) => proven.has(word));
    const bits = Math.max(own[index] ?? 0, isNamed ? CERTAIN : 0, match.at >= cover.start ? cover.bits : 0);
    if (match.at < cover.start || bits > cover.bits) cover = { start: match.start, bits };
    if (bits >= DOUBTFUL) found.set(match.at, bits);
  }
  return found;
}
