// Finds the rows whose figures are the sum of the rows before them, and says how unlikely that is by chance.

/** A row that adds up the rows from `start` to itself. */
export interface Match {
  at: number;
  start: number;
  /** How unlikely the figures are by chance. Each bit halves the chance. */
  bits: number;
  /** The most figures that any of its sums has. */
  terms: number;
  /** It is the mean of those rows, and not their sum. */
  isMean: boolean;
}

/** One column of figures, with NaN where a row has none. */
export interface Series {
  values: Float64Array;
  /** Percentages are not expected to add up. */
  isRate: boolean;
}

/** What is known of the rows besides their figures. */
export interface Outline {
  /** Where else a run of rows that ends before this one may start. */
  startsBefore(at: number): number[];
  /** Is the row a total, whatever its figures? */
  isKnown(at: number): boolean;
  /** Should the row be taken for a total, and so be left out of later sums? */
  accepts(match: Match): boolean;
}

const MAX_DECIMALS = 6;
/** Subtotals, totals of subtotals, and so on. */
const LEVELS = 3;
/** A row of data is seldom as large as several others together. */
const [BITS_PER_TERM, MAX_TERM_BITS] = [2.5, 10];
/** A total may hold a price or a rate, which is no sum. */
const [BITS_PER_MISS, MAX_MISS_BITS] = [3, 6];
/** From this size in its last digit, a total may be off by the rounding of its terms. */
const ROUNDED_FROM = 200;
/** For a mean with a fraction under whole numbers. */
const FRACTION_BITS = 6;
const NEAR_TERMS = 4;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

function decimalsOf(value: number): number {
  let places = 0;
  while (places < MAX_DECIMALS && Math.abs(value * 10 ** places - Math.round(value * 10 ** places)) > 1e-6) places++;
  return places;
}

/** A column in whole units of its last digit, with running sums of the rows that are data. */
class Ledger {
  readonly units: Float64Array;
  private readonly sums: Float64Array;
  private readonly counts: Uint32Array;
  private readonly scale: number;
  private readonly spread: number;
  private readonly isSigned: boolean;
  readonly isRate: boolean;

  constructor({ values, isRate }: Series) {
    this.scale = 10 ** values.reduce((most, value) => Math.max(most, decimalsOf(value || 0)), 0);
    this.units = values.map((value) => Math.round(value * this.scale) || 0);
    const [low, high] = [Math.min, Math.max].map((pick) => this.units.reduce((a, b) => (a && b ? pick(a, b) : a || b)));
    this.spread = (high ?? 0) - (low ?? 0);
    this.isSigned = (low ?? 0) * (high ?? 0) < 0;
    this.isRate = isRate;
    this.sums = new Float64Array(values.length + 1);
    this.counts = new Uint32Array(values.length + 1);
  }

  pass(at: number, isData: boolean): void {
    const own = isData ? (this.units[at] ?? 0) : 0;
    this.sums[at + 1] = (this.sums[at] ?? 0) + own;
    this.counts[at + 1] = (this.counts[at] ?? 0) + (own ? 1 : 0);
  }

  sum = (start: number, at: number): number => (this.sums[at] ?? 0) - (this.sums[start] ?? 0);
  terms = (start: number, at: number): number => (this.counts[at] ?? 0) - (this.counts[start] ?? 0);

  /** Undefined if the figure is not the sum. */
  sumBits(start: number, at: number): number | undefined {
    const [own, terms] = [this.units[at] ?? 0, this.terms(start, at)];
    const size = Math.abs(own);
    const error = Math.abs(own - this.sum(start, at));
    if (!own || (error > 0 && (terms < 2 || size < ROUNDED_FROM || error > Math.sqrt(terms)))) return undefined;
    const near = this.near(start, at);
    // A payment, a refund and the same payment again add up, and so do two halves of a hundred per cent.
    if (terms === 1 || (this.isSigned && near.includes(own)) || (this.isRate && 2 * own === this.scale)) return 0;
    const digits = error > 0 ? Math.log2(size) - 4 : Math.log2(size / this.grain(own, near));
    const doubles = Math.abs(2 * (near.at(-1) ?? 0) - own) <= 1;
    return digits + (this.isSigned || doubles ? 0 : Math.min(BITS_PER_TERM * (terms - 2), MAX_TERM_BITS));
  }

  /** Undefined if the figure is not the mean, as far as its digits go. */
  meanBits(start: number, at: number): number | undefined {
    const [own, terms] = [this.units[at] ?? 0, this.terms(start, at)];
    const step = this.scale / 10 ** decimalsOf(own / this.scale);
    if (!own || terms < 2 || Math.abs(own - this.sum(start, at) / terms) > step / 2) return undefined;
    const near = this.near(start, at);
    const isFiner = own % this.scale !== 0 && near.every((value) => value % this.scale === 0);
    return Math.log2(Math.max(this.spread / this.grain(own, near), 1)) + (isFiner ? FRACTION_BITS : 0);
  }

  private near(start: number, at: number): number[] {
    return [...this.units.subarray(Math.max(start, at - NEAR_TERMS), at)];
  }

  /** 100, 200 and 300 add up as easily as 1, 2 and 3. */
  private grain(own: number, near: number[]): number {
    return near.reduce((common, value) => gcd(common, Math.abs(value)), Math.abs(own));
  }
}

function matchOf(ledgers: readonly Ledger[], start: number, at: number, isMean: boolean): Match | undefined {
  const bitsIn = (ledger: Ledger): number | undefined =>
    isMean ? ledger.meanBits(start, at) : ledger.sumBits(start, at);
  if (start >= at || ledgers.every((ledger) => bitsIn(ledger) === undefined)) return undefined;
  const hits = ledgers.filter((ledger) => bitsIn(ledger) !== undefined);
  const misses = ledgers.filter(
    (ledger) =>
      ledger.units[at] && !ledger.isRate && !hits.includes(ledger) && ledger.meanBits(start, at) === undefined,
  );
  // Columns in proportion, as a quantity and its cost are, give the same bits and prove nothing twice.
  const found = [...new Set(hits.map(bitsIn))].reduce((sum: number, bits = 0) => sum + bits + 1, -1);
  const bits = found - Math.min(BITS_PER_MISS * misses.length, Math.max(MAX_MISS_BITS, misses.length - hits.length));
  return { at, start, bits, isMean, terms: Math.max(...hits.map((ledger) => ledger.terms(start, at))) };
}

/** Goes down the rows once. A row that is accepted as a total is left out of the sums after it. */
export function scan(series: readonly Series[], { startsBefore, isKnown, accepts }: Outline): Match[] {
  const ledgers = series.map((one) => new Ledger(one));
  const length = series[0]?.values.length ?? 0;
  const matches: Match[] = [];
  /** For each level, the row after the last total of that level or a higher one. */
  const after = new Array<number>(LEVELS).fill(0);
  for (let at = 0; at < length; at++) {
    let best: Match | undefined;
    for (const start of new Set([0, ...after, ...startsBefore(at)])) {
      const match = matchOf(ledgers, start, at, false);
      if (match && (!best || match.bits > best.bits)) best = match;
    }
    if (at >= length - 2) best ??= matchOf(ledgers, 0, at, true);
    const match = best && !isKnown(at) && accepts(best) ? best : undefined;
    if (match) matches.push(match);
    if (match || isKnown(at)) after.fill(at + 1, 0, 1 + after.filter((row) => row > (best?.start ?? at)).length);
    for (const ledger of ledgers) ledger.pass(at, !match && !isKnown(at));
  }
  return matches;
}
