import { parse } from "node:path";
import {
  type Grid,
  hasColumns,
  readTables,
  type Spelling,
  type Table,
  type TableOptions,
  textGrid,
} from "@keelson/tables";

/** A file's text, or the sheets and tables that a document reader found in it. */
export interface TableFile {
  path: string;
  content: string | Grid[];
  /** It applies to the first sheet. */
  layout?: TableOptions;
}

export interface NamedTable extends Table {
  name: string;
  /** Other names that a query may call it by. */
  aliases: string[];
  /** The rows that the call names are its rows. */
  isMain: boolean;
}

/** A name that needs no quotes: `2024 sales` is `_2024_sales`. */
const identifier = (name: string): string =>
  name
    .normalize()
    .replace(/[^\p{L}\p{N}]+/gu, "_")
    .replace(/^(?=\d|sqlite_)/i, "_");

/** A file's first table has the file's name, and any other sheet its own. `taken` holds the names in use. */
export function tablesIn(files: readonly TableFile[], taken: readonly string[], spelling: Spelling): NamedTable[] {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  const claim = (wanted: string): string => {
    let name = wanted;
    for (let count = 2; used.has(name.toLowerCase()); count++) name = `${wanted}_${count}`;
    used.add(name.toLowerCase());
    return name;
  };
  return files.flatMap((file) => {
    try {
      return tablesOf(file, spelling, claim);
    } catch (cause) {
      throw new Error(`${file.path}: ${(cause as Error).message}`, { cause });
    }
  });
}

function tablesOf(
  { path, content, layout }: TableFile,
  spelling: Spelling,
  claim: (name: string) => string,
): NamedTable[] {
  const all = typeof content === "string" ? [textGrid(content, path)] : content;
  const grids = [...all.filter(hasColumns), ...all.filter((grid) => !hasColumns(grid))];
  const { name: stem, base } = parse(path);
  const tables = grids.flatMap((grid, sheet) => {
    const found = readTables(grid, { ...spelling, ...(sheet === 0 && layout) }).filter(
      ({ columns }) => columns.length > 0,
    );
    const name = identifier(sheet === 0 ? stem : (grid.name ?? stem));
    const aliases = [
      ...(sheet === 0 ? [path, base, stem] : []),
      ...(grid.name ? [grid.name, identifier(grid.name)] : []),
    ];
    // A query that names the whole must not get one of several like parts.
    const areParts =
      new Set(found.map(({ columns }) => columns.map((column) => column.name).join())).size < found.length;
    return found.map((table, at) => ({
      ...table,
      name: claim(areParts || at > 0 ? `${name}_${at + 1}` : name),
      aliases: areParts || at > 0 ? [] : aliases,
      isMain: sheet === 0 && layout !== undefined,
    }));
  });
  if (tables.length === 0) throw new Error("It holds no table. Give a file with a header row.");
  const sheet = grids[0]?.name && grids.length > 1 ? ` The first is the sheet ${grids[0].name}.` : "";
  if (tables.length > 1)
    tables[0]?.notes.push(`${base} holds the tables ${tables.map(({ name }) => name).join(", ")}.${sheet}`);
  return tables;
}
