import { type Column, folded, type Row, type Table } from "@keelson/tables";

const PERIODS: Record<string, ((day: string) => string) | undefined> = {
  year: (day) => day.slice(0, 4),
  quarter: (day) => `${day.slice(0, 4)}-Q${Math.ceil(Number(day.slice(5, 7)) / 3)}`,
  month: (day) => day.slice(0, 7),
  day: (day) => day.slice(0, 10),
};

const loose = (name: string): string => folded(name).replace(/[ _-]/g, "");

/** The column that a name such as `Amount` or `month(Date)` stands for. */
export function findColumn(table: Table, name: string): Column | undefined {
  const { columns } = table;
  const stored = columns.find((one) => one.name === name) ?? columns.find((one) => loose(one.name) === loose(name));
  if (stored) return stored;

  const [, unit = "", inner = ""] = /^(\w+)\((.+)\)$/.exec(name.trim()) ?? [];
  const period = Object.hasOwn(PERIODS, unit.toLowerCase()) ? PERIODS[unit.toLowerCase()] : undefined;
  const dates = period && findColumn(table, inner);
  if (!dates) return undefined;
  const text = (row: Row): string => {
    const day = dates.day(row);
    return day ? period(day) : "";
  };
  return { ...dates, name: `${unit.toLowerCase()}(${dates.name})`, kind: "text", text };
}

export const namesOf = ({ columns }: Table): string => columns.map(({ name }) => `"${name}"`).join(", ");

export function columnOf(table: Table, name: string): Column {
  const column = findColumn(table, name);
  if (column) return column;
  throw new Error(
    `There is no column "${name}". The columns are: ${namesOf(table)}. If that is the wrong row, set header_row.`,
  );
}
