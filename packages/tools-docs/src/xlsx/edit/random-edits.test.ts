import fc from "fast-check";
import { expect, it } from "vitest";
import { changedParts } from "../../testing/parts.fixture.js";
import { ooxmlProblems, packageProblems } from "../../testing/validate.fixture.js";
import { parseBounds } from "../formula/bounds.js";
import { afterCalls, randomCalls, withoutResults } from "./random-edits.fixture.js";
import { books, cellsOf, edited } from "./workbook.fixture.js";

const BOOKS = (await edited(await books(), { op: "insert", sheet: "Apart", rows: [[1, { formula: "A1+1" }]] })).data;
const CALLS = randomCalls(["Ledger", "Orders"]);
const NOTHING = { op: "set", at: "Apart!A1", value: 1 };

it("random edits leave no stale result, no lost reference, a sound table, and the other parts as they were", async () => {
  const holds = async (calls) => {
    const data = await afterCalls(BOOKS, calls);
    const { cells, part } = await edited(withoutResults(data), NOTHING);
    expect(await cellsOf(data)).toEqual(cells);
    expect(Object.values(cells).filter((text) => text.includes("#REF!"))).toEqual([]);
    expect([
      await packageProblems(data),
      changedParts(BOOKS, data).filter((name) => /sheet4|styles/.test(name)),
    ]).toEqual([[], []]);

    const table = part("tables/table2");
    const { top, left, right } = parseBounds(/ ref="([^"]+)"/.exec(table)[1]);
    const headers = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
      .slice(left, right + 1)
      .map((letter) => cells[`Orders!${letter}${top + 1}`]);
    expect(Array.from(table.matchAll(/<tableColumn [^>]*name="([^"]*)"/g), ([, name]) => name)).toEqual(headers);
  };
  await fc.assert(fc.asyncProperty(CALLS, holds), { seed: 18, numRuns: 15 });
});

it("they leave valid OOXML", async () => {
  const calls = fc.sample(CALLS, { seed: 7, numRuns: 5 }).flat();
  expect(await ooxmlProblems(await afterCalls(BOOKS, calls), "xlsx")).toEqual([]);
});

it("inserting a line anywhere and deleting it again gives back every cell", async () => {
  const before = await cellsOf(BOOKS);
  const line = fc.tuple(fc.constantFrom("Ledger", "Orders"), fc.constantFrom(..."123456ABCDE"));
  const holds = async ([sheet, label]) => {
    const [at, field] = [`${sheet}!${label}:${label}`, /\d/.test(label) ? "rows" : "columns"];
    const { cells } = await edited(BOOKS, { op: "insert", before: at, [field]: [["x", 5, 6]] }, { op: "delete", at });
    expect(cells).toEqual(before);
  };
  await fc.assert(fc.asyncProperty(line, holds), { seed: 3, numRuns: 12 });
});
