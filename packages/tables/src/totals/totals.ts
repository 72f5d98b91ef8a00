import { type Column, sampleOf } from "../column.js";
import type { Row } from "../grid.js";
import { isCurrency } from "../values/currency.js";
import { CERTAIN, type View, weigh } from "./evidence.js";
import { totalsByFormula } from "./formulas.js";
import { type Labels, labelsOf } from "./labels.js";
import type { Series } from "./sums.js";

/** Totals mostly end a table. Some open it, but so does the largest row of a ranking. */
const EDGE_BITS = { down: 3, up: 1.5 };

export interface Totals {
  certain: Set<Row>;
  /** They add up, or nearly, but may do so by chance. */
  doubtful: Row[];
}

/** The rows that sum up others. Those in `data` are known not to. */
export function findTotals(columns: readonly Column[], rows: readonly Row[], data: ReadonlySet<number>): Totals {
  const certain = new Set([...totalsByFormula(rows)].filter(({ number }) => !data.has(number)));
  const doubtful = new Set<Row>();
  const figures = figureColumns(columns, rows);
  if (figures.length === 0 || rows.length < 2) return { certain, doubtful: [] };
  const labelColumns = columns.filter((column) => !figures.includes(column));
  const labels = labelsOf(labelColumns, figures, rows);
  const series = figures.map(({ figure }) => ({
    values: Float64Array.from(rows, (row) => figure(row)?.value ?? Number.NaN),
    isRate: sampleOf(rows).some((row) => figure(row)?.unit === "%"),
  }));

  for (const direction of ["down", "up"] as const) {
    const isUp = direction === "up";
    const view: View = {
      rows: isUp ? rows.toReversed() : rows,
      series: isUp ? series.map((one) => ({ ...one, values: one.values.toReversed() })) : series,
      labels,
      group: labelColumns[0],
      edgeBits: EDGE_BITS[direction],
      isKnown: (row) => certain.has(row) || doubtful.has(row),
      isData: ({ number }) => data.has(number),
    };
    for (const [row, bits] of weigh(view, !isUp)) (bits >= CERTAIN ? certain : doubtful).add(row);
  }
  for (const row of balances(rows, series, certain)) if (!data.has(row.number)) certain.add(row);
  const last = rows.at(-1) as Row;
  const isOpen = !certain.has(last) && !data.has(last.number);
  if (isOpen && endsInStaleTotal(rows, series, labels, certain)) doubtful.add(last);
  return { certain, doubtful: rows.filter((row) => doubtful.has(row) && !certain.has(row)) };
}

/** The columns that a total would add up. A first column that counts the rows, or names months, labels them. */
function figureColumns(columns: readonly Column[], rows: readonly Row[]): Column[] {
  const sample = rows.slice(0, 50);
  const found = columns.filter(
    ({ kind, text }) => kind === "number" || (kind === "code" && sample.some((row) => text(row).includes("."))),
  );
  const [first] = found;
  if (first !== columns[0] || !first || found.length === 1) return found;
  const own = sample.flatMap((row) => first.figure(row) ?? []);
  const steps = own.filter(({ value }, at) => Math.abs(value - (own[at - 1]?.value ?? Number.NaN)) === 1);
  const isWorded = own.every(({ unit }) => unit && unit !== "%" && !isCurrency(unit));
  return isWorded || 2 * steps.length >= own.length ? found.slice(1) : found;
}

/** The rows that follow two totals and are their difference, as a profit follows revenue and costs. */
function* balances(rows: readonly Row[], series: readonly Series[], totals: ReadonlySet<Row>): Generator<Row> {
  let [first, second] = [-1, -1];
  for (const [at, row] of rows.entries()) {
    const own = first >= 0 && second === at - 1 ? series.filter(({ values, isRate }) => !isRate && values[at]) : [];
    const isDifference = ({ values }: Series): boolean =>
      Math.abs((values[first] ?? 0) - (values[second] ?? 0) - (values[at] ?? 0)) < 1e-6;
    if (own.length > 0 && own.every(isDifference)) yield row;
    if (totals.has(row)) [first, second] = [second, at];
  }
}

/** A total that was typed, and not kept up, is no sum any more. It is still the largest row, and near the sum. */
function endsInStaleTotal(rows: readonly Row[], series: readonly Series[], labels: Labels, totals: Set<Row>): boolean {
  const row = rows.at(-1) as Row;
  const [isOdd, isSummary] = [labels.oddities(row).length > 0, labels.isSummary(row)];
  // The more it looks like a total, the further off it may be.
  const slack = isOdd ? (isSummary ? Number.POSITIVE_INFINITY : 0.25) : isSummary ? 0.1 : 0.03;
  const own = series.filter(({ values, isRate }) => !isRate && values.at(-1));
  const isNear = ({ values }: Series): boolean => {
    const last = values.at(-1) ?? 0;
    const terms = values.subarray(0, -1).filter((value, at) => value && !totals.has(rows[at] as Row));
    // Rows that were added later are missing from it.
    const covered = isSummary || (last > 500 && last % 10 !== 0) ? termsUpTo(terms, last) : 0;
    if (covered >= (isSummary ? 2 : 3) && (isSummary || 2 * covered >= terms.length)) return true;
    if (terms.length < (isSummary ? 2 : 3) || terms.some((value) => Math.abs(value) >= Math.abs(last))) return false;
    const doubles = !isSummary && last === 2 * (terms.at(-1) ?? 0);
    return !doubles && Math.abs(last / terms.reduce((sum, value) => sum + value, 0) - 1) <= slack;
  };
  const isRecord = labels.bits(row, rows.at(-2) as Row, undefined, () => false) < 0;
  return !isRecord && own.length > 0 && own.every(isNear);
}

/** How many of the first terms add up to a figure, or 0 if no number of them does. */
function termsUpTo(terms: Float64Array, figure: number): number {
  let sum = 0;
  for (const [at, term] of terms.entries()) {
    sum += term;
    if (Math.abs(sum - figure) < 1e-6) return at + 1;
  }
  return 0;
}
