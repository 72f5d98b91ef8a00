import { parseFigure, readTables, rounded, shownValue } from "@keelson/tables";
import { childrenOf, type Element, findAll } from "../../ooxml/dom.js";
import { textOf } from "./address.js";

const textsOf = (row: Element): string[] =>
  childrenOf(row, "tc").map((cell) => findAll(cell, "p").map(textOf).join(" "));

/** A table's last row, if it adds up the others. */
export function totalRow(table: Element): Element | undefined {
  const rows = childrenOf(table, "tr");
  const [names = [], ...body] = rows.map(textsOf);
  const [read] = readTables({ names, rows: body.map((cells, at) => ({ number: at + 2, cells })) });
  return read?.totals.some(({ number }) => number === rows.length) ? rows.at(-1) : undefined;
}

/** For each column, the sum of the rows above a total if the total says something else. */
function unmatchedSums(total: Element): (number | undefined)[] {
  const [, ...rows] = childrenOf(total.parentNode as Element, "tr");
  const numbers = (row: Element): (number | undefined)[] =>
    textsOf(row).map((text) => {
      const figure = parseFigure(text);
      return figure && shownValue(figure);
    });
  const above = rows.slice(0, rows.indexOf(total)).map(numbers);
  return numbers(total).map((typed, at) => {
    const sum = rounded(above.reduce((all, row) => all + (row[at] ?? 0), 0));
    return typed === undefined || typed === sum ? undefined : sum;
  });
}

/** Call it before a table changes. It returns a check for afterwards, which says if its total no longer adds up. */
export function watchTotal(table: Element): () => string | undefined {
  const total = totalRow(table);
  const unmatched = (): string[] => {
    const heads = textsOf(childrenOf(table, "tr")[0] as Element);
    return (total?.parentNode ? unmatchedSums(total) : []).flatMap((sum, at) =>
      sum === undefined ? [] : `${sum} under "${heads[at]}"`,
    );
  };
  const before = unmatched().length;
  return () => {
    if (!total || unmatched().length <= before) return undefined;
    return `The row "${textsOf(total)[0]}" no longer adds up. The rows above it give ${unmatched().join(", ")}. Set it too.`;
  };
}
