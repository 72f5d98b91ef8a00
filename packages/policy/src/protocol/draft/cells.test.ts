import { expect, it } from "vitest";
import { draft } from "./draft.fixture.js";

const STOCK = "item;count;shelf\npens;42;A\nclips;9;B";
const SHIFTS = "day,early,late\nMonday,Kim,Dana\nFriday,Lee,Kim";
const PARTS = "id,name,count,place\nP1,nut,84,rack 5\nP2,bolt,91,rack 6";

it.each([
  [
    "moves a figure to the column of figures",
    STOCK,
    "A recount gave 18 pens",
    ["pens;42;A", "pens;42;18"],
    "pens;18;A",
  ],
  [
    "moves a value under the heading that was said",
    SHIFTS,
    "Noor has Monday late",
    ["Monday,Kim,Dana", "Monday,Noor,Dana"],
    "Monday,Kim,Noor",
  ],
  [
    "keeps it where the old value was said",
    SHIFTS,
    "Monday: Noor for Kim, who works late",
    ["Monday,Kim,Dana", "Monday,Noor,Dana"],
    "Monday,Noor,Dana",
  ],
  [
    "puts back a figure of another row",
    PARTS,
    "12 of the nut are left",
    ["P1,nut,84,rack 5", "P1,nut,12,rack 6"],
    "P1,nut,12,rack 5",
  ],
  [
    "changes a row that the model wrote twice",
    PARTS,
    "12 of the nut are left",
    ["P1,nut,84,rack 5", "P1,nut,84,rack 5\nP1,nut,12,rack 5"],
    "P1,nut,12,rack 5",
  ],
])("%s", async (_, table, request, [row, written], right) => {
  const options = { kind: "replace", answers: { cell: "late: Dana" } };
  const { text } = await draft(["a.csv", table], request, [table.replace(row, written)], options);
  expect(text).toBe(table.replace(row, right));
});

it("adds a row under a key that rows share, though the model took the request for a replacement", async () => {
  const visits = "name,day\nKim,Monday\nKim,Tuesday";
  const { text } = await draft(["a.csv", visits], "Kim comes on Friday", [`${visits}\nKim,Friday`], {
    kind: "replace",
  });
  expect(text).toBe(`${visits}\nKim,Friday`);
});
