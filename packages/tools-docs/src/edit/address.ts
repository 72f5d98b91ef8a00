import { ancestor, type Element, findAll } from "../ooxml/dom.js";
import { refusal } from "./editor.js";
import { asTyped, quoted } from "./find.js";
import type { Place, Text } from "./place.js";
import { findById } from "./story.js";
import { cellText, covers, rowsOf, rowText, tableOf } from "./table.js";
import { byWords, missing } from "./words.js";

const ID_ADDRESS = /^\{?(?:row )?#([\da-z]{5})\}?$/;
const POSITION = /^table (\d+)(?: row (\d+))?(?: column (\d+))?$/;

/** Finds a place by its id, its position or its words. `field` names the address in a refusal. */
export function locate(text: Text, written: string, field: string): Place {
  const address = written.trim();
  const place =
    byId(text, address, field) ??
    byPosition(text, address, field) ??
    byWords(text, address, field) ??
    byWords(text, withoutMarks(address), field) ??
    byParts(text, address, field) ??
    byPosition(text, address.toLowerCase(), field);
  if (!place) throw missing(text, address, field);
  return place;
}

/** A model copies words from Markdown, with the marks and the number that the reader added. */
const withoutMarks = (words: string): string =>
  words
    .replace(/^(?:#+ |[-*>] |\| ?)?(?:\(?\w{1,4}(?:\.\d+)*[.)] |\d+(?:\.\d+)+ )?| ?\|$/g, "")
    .replace(/\\(.)|\*+|<\/?ins>/g, "$1");

function byId({ groups }: Text, address: string, field: string): Place | undefined {
  const id = ID_ADDRESS.exec(address)?.[1];
  if (!id) return undefined;
  const [element] = groups.flat().flatMap((story) => findById(story, id) ?? []);
  if (element) return { kind: element.localName === "tr" ? "row" : "paragraph", element };
  if (/^#\d+$/.test(address)) return undefined;
  throw refusal(field, `nothing has the id #${id}. An id changes with its words. Use document_read with ids: true.`);
}

const tablesOf = ({ groups }: Text): Element[] => (groups[0] ?? []).flatMap(({ root }) => findAll(root, "tbl"));

export function nth<Item>(items: readonly Item[], number: number, noun: string, field: string): Item {
  const item = items[number - 1];
  if (item) return item;
  throw refusal(
    field,
    `there is no ${noun} ${number}. ${items.length > 0 ? `The last is ${items.length}.` : "There is none."}`,
  );
}

function byPosition(text: Text, address: string, field: string): Place | undefined {
  const [, number, row, column] = POSITION.exec(address) ?? [];
  if (!number) return undefined;
  const table = nth(tablesOf(text), Number(number), "table", field);
  if (row) {
    const element = nth(rowsOf(table), Number(row), "row", field);
    return column ? cellAt(text, element, Number(column) - 1, field) : { kind: "row", element };
  }
  if (!column) return { kind: "table", element: table };
  const last = text.slotsOf(rowsOf(table)[0] as Element).at(-1);
  nth(Array.from({ length: last ? last.start + last.span : 0 }).fill(true), Number(column), "column", field);
  return { kind: "column", element: table, column: Number(column) - 1 };
}

/** `column: Fee`, `table: Hosting` and `Hosting > Fee`. */
function byParts(text: Text, address: string, field: string): Place | undefined {
  const [, kind, words] = /^(column|table): *(.+)$/is.exec(address) ?? [];
  const [, rowAddress = words, column] = /^(.+) >(.*)$/s.exec(address) ?? [];
  if (!rowAddress) return undefined;
  const { element, found } = locate(kind ? { ...text, isCopy: (p) => !ancestor(p, "tr") } : text, rowAddress, field);
  const row = element.localName === "tr" ? element : ancestor(element, "tr");
  if (!row) throw refusal(field, `${quoted(rowAddress)} is in no table.`);
  const own = text.slotsOf(row).find(({ cell }) => found && cell === ancestor(found.paragraph, "tc"));
  if (column?.trim()) return cellAt(text, row, columnNamed(text, row, column.trim(), field), field);
  if (column !== undefined) return cellAt(text, row, own ? own.start + own.span : 1, field);
  if (kind?.toLowerCase() === "table") return { kind: "table", element: tableOf(row) };
  if (own?.span !== 1) throw refusal(field, `${quoted(rowAddress)} is over several columns. Use "table N column N".`);
  return { kind: "column", element: tableOf(row), column: own.start };
}

/** A column's heading is looked for from the top row down. A number that is no heading is a position. */
function columnNamed(text: Text, row: Element, name: string, field: string): number {
  const plain = (words: string): string => asTyped(words).replace(/\s+/g, "").toLowerCase();
  const rows = rowsOf(tableOf(row));
  const above = /^(column )?\d{1,2}$/.test(name) ? [] : rows.slice(0, rows.indexOf(row) + 1);
  const tests = [(heading: string) => heading === plain(name), (heading: string) => heading.includes(plain(name))];
  for (const test of tests) {
    for (const upper of above) {
      const [slot, other] = text.slotsOf(upper).filter(({ cell }) => test(plain(cellText(cell, text))));
      if (other) throw refusal(field, `several columns are headed ${quoted(name)}. Give the column's number.`);
      if (slot) return slot.start;
    }
  }
  if (above.length === 0) return Number(name.replace("column", "")) - 1;
  throw refusal(field, `no column is headed ${quoted(name)}. The first row is: ${rowText(rows[0] as Element, text)}`);
}

function cellAt(text: Text, row: Element, column: number, field: string): Place {
  const slot = text.slotsOf(row).find((candidate) => covers(candidate, column));
  if (slot && !slot.isCovered) return { kind: "cell", element: slot.cell, column: slot.start };
  const reason = slot ? "is part of a merged cell. Name the row in which that begins" : "does not exist";
  throw refusal(field, `column ${column + 1} of the row ${quoted(rowText(row, text))} ${reason}.`);
}
