import { expect, it } from "vitest";
import { countOrSum } from "./amounts.js";
import { tableIn } from "./columns.js";

const tableWith = (heading) => tableIn(`2 rows\nitem\t${heading}\npaper\t12\nink\t3`, 200);
const paper = { column: "item", is: "=", value: "paper" };
const saysSum = { ask: async () => "sum" };

it.each([
  ["boxes", "How many boxes of paper came?"],
  ["箱数", "paper一共多少箱？"],
])("adds up %s for %s, without a condition that the model made up", async (column, question) => {
  const count = { find: "count", where: [paper, { column, is: "=", value: 0 }] };
  expect(await countOrSum(count, tableWith(column), question, saysSum)).toEqual({
    find: "sum",
    column,
    where: [paper],
  });
});

it.each([
  ["How many orders of paper came?", [paper]],
  ["How many orders had 12 boxes?", [{ column: "boxes", is: "=", value: 12 }]],
  ["How many orders had over ten boxes?", [{ column: "boxes", is: ">", value: 10 }]],
])("counts the rows for %s", async (question, where) => {
  const count = { find: "count", where };
  expect(await countOrSum(count, tableWith("boxes"), question, saysSum)).toBe(count);
});
