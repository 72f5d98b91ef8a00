import { folded } from "@keelson/tables";
import type { LoadedTable } from "./database.js";
import { is, isName, literal, quotedName, type Token } from "./tokens.js";

const MAX_CHARS = 80;

/** For each text that a query seeks in a column which lacks it: where the tables do have it, whole or as a part. */
export function misplacedTexts(tokens: readonly Token[], tables: readonly LoadedTable[]): string[] {
  const cells = tables.flatMap(({ fields, rows }) => fields.map((field) => ({ ...field, rows })));
  return tokens.flatMap((token, at) => {
    const [operator, sought] = [tokens[at + 1], tokens[at + 2]];
    const own = isName(token) ? cells.filter(({ column }) => column.name.toLowerCase() === token.key) : [];
    if (own.length === 0 || !is(operator, "=", "==", "like") || !sought || !["string", "quoted"].includes(sought.kind))
      return [];
    const text = folded(is(operator, "like") ? sought.value.replace(/^%|%$/g, "") : sought.value);
    if (!text || own.some(({ rowOf }) => rowOf(text))) return [];

    const holders = [...own, ...cells].flatMap(({ column, rows, rowOf }) => {
      const row = rowOf(text) ?? rows.find((one) => folded(column.text(one)).includes(text));
      return row ? { name: column.name, cell: column.text(row).slice(0, MAX_CHARS) } : [];
    });
    const found = holders.find(({ cell }) => folded(cell) === text) ?? holders[0];
    if (!found || (sought.value.includes("%") && found.name.toLowerCase() === token.key)) return [];
    return `[No cell of ${quotedName(token.value)} is ${literal(sought.value)}, but ${quotedName(found.name)} has ${literal(found.cell)}.]`;
  });
}
