// How a column is stored in SQLite, and how its untidy cells are read when a query computes with them.
import {
  type Column,
  type Figure,
  folded,
  isCurrency,
  isMissing,
  parseFigure,
  type Row,
  rowsByUnit,
  shownValue,
  unitGuard,
} from "@keelson/tables";

export type Stored = string | number | null;

export interface Field {
  column: Column;
  type: "NUMERIC" | "TEXT";
  value(row: Row): Stored;
  /** Some cells stay as they are written, so SQLite alone would add or order them wrongly. */
  untidy?: "figures" | "codes" | "dates";
  /** Some of its dates have a time of day. */
  hasTimes?: boolean;
  /** Its numbers could all be dates that have lost their format. */
  mayBeDates(): boolean;
  /** A row whose cell is written or stored so. */
  rowOf(text: Stored): Row | undefined;
  /** Hears each row that is compared or ordered, and throws once two are in different units. */
  compare(row: Row): void;
  /** What the model must know about it. */
  note?: string;
}

type Storage = Pick<Field, "type" | "value" | "untidy" | "hasTimes" | "note">;

/** SQLite's integers hold as many digits. */
const INTEGER = /^[1-9]\d{0,17}$/;
/** Such as the 1,562 in `1,562 sq mi (4,046 km2)`, or the 2006 in `2006*`. */
const LEADING = /^[-+−]?\p{Sc}?\d[\d,]*(?:\.\d+)?(?=$|[\s*†[(])/u;

export const leadingNumber = (text: string): number | undefined => parseFigure(LEADING.exec(text)?.[0] ?? "")?.value;

export function fieldOf(column: Column, rows: readonly Row[]): Field {
  const filled = rows.filter((row) => !isMissing(column.text(row)));
  const storage = { number: asNumbers, code: asCodes, date: asDates, text: asText }[column.kind](column, filled);
  let known: Map<string, Row> | undefined;
  return {
    ...storage,
    column,
    compare: unitGuard(column),
    mayBeDates: () => column.kind === "number" && filled.every(column.date),
    rowOf(text) {
      known ??= new Map(
        filled
          .toReversed()
          .flatMap((row) => [column.text(row), storage.value(row)].map((key) => [folded(`${key}`), row])),
      );
      return known.get(folded(`${text}`));
    },
  };
}

const writtenIn =
  ({ text }: Column) =>
  (row: Row): Stored =>
    isMissing(text(row)) ? null : text(row).normalize();

const isTyped = ({ index }: Column, { cells }: Row): boolean => typeof cells[index] === "string";

/** A typed 12% is 12. A workbook's cell has the value that Excel computes with. */
const numberIn = (column: Column, row: Row, figure: Figure): number =>
  isTyped(column, row) ? shownValue(figure) : figure.value;

function unitNote([unit, other]: readonly string[], isTypedPercent: boolean): string | undefined {
  if (!unit || other || isCurrency(unit)) return undefined;
  return unit === "%" ? `is in percent, so 12% is ${isTypedPercent ? 12 : 0.12}.` : `is in units of ${unit}.`;
}

function asNumbers(column: Column, filled: readonly Row[]): Storage {
  const units = [
    ...rowsByUnit(
      column,
      filled.filter((row) => column.figure(row)?.unit),
    ).keys(),
  ];
  const isPercent = units.includes("%");
  // A unit is dropped only if it is the money or the percent sign that the whole column is in.
  const dropsUnit = units.length === 1 && (isPercent || units.every(isCurrency));
  const value = (row: Row): Stored => {
    const figure = column.figure(row);
    return figure && (dropsUnit || !figure.unit) ? numberIn(column, row, figure) : writtenIn(column)(row);
  };
  return {
    type: "NUMERIC",
    value,
    untidy: filled.some((row) => typeof value(row) === "string") ? "figures" : undefined,
    note: unitNote(units, isPercent && filled.some((row) => isTyped(column, row))),
  };
}

function asCodes(column: Column, filled: readonly Row[]): Storage {
  const value = writtenIn(column);
  return filled.every((row) => INTEGER.test(column.text(row)))
    ? { type: "NUMERIC", value }
    : { type: "TEXT", value, untidy: filled.some((row) => column.text(row).includes(".")) ? "figures" : "codes" };
}

function asDates(column: Column, filled: readonly Row[]): Storage {
  const value = (row: Row): Stored => column.date(row) ?? writtenIn(column)(row);
  return {
    type: "TEXT",
    value,
    untidy: filled.every(column.date) ? undefined : "dates",
    hasTimes: filled.some((row) => column.date(row)?.includes(":")),
  };
}

function asText({ text }: Column, filled: readonly Row[]): Storage {
  const leading = filled.filter((row) => leadingNumber(text(row)) !== undefined);
  // SQLite knows only the cases of ASCII letters. Labels that differ otherwise, as Ｓ and S do, take one spelling.
  const spellings = new Map<string, string>();
  const value = (row: Row): Stored => {
    const own = text(row).normalize();
    const first = spellings.get(folded(own)) ?? own;
    spellings.set(folded(own), first);
    return (/^[ -~]*$/.test(own + first) && own.length === first.length ? own : first) || null;
  };
  return {
    type: "TEXT",
    value,
    untidy: leading.length > 0.8 * filled.length ? "figures" : undefined,
  };
}
