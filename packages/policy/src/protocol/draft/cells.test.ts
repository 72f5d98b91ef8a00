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
  const options = { kind: "replace", answers: { cell: table === STOCK ? "count: 42" : "late: Dana" } };
  const { text } = await draft(["a.csv", table], request, [table.replace(row, written)], options);
  expect(text).toBe(table.replace(row, right));
});

it("leaves a word among figures, and a figure among words where the model stands by it", async () => {
  for (const [request, row] of [
    ["The pens are unknown", "pens;unknown;A"],
    ["The pens moved to 7", "pens;42;7"],
  ]) {
    const written = STOCK.replace("pens;42;A", row);
    const options = { kind: "replace", answers: { cell: "shelf: A" } };
    expect((await draft(["a.csv", STOCK], request, [written], options)).text).toBe(written);
  }
});

it("adds a row under a key that rows share, though the model took the request for a replacement", async () => {
  const visits = "name,day\nKim,Monday\nKim,Tuesday";
  const { text } = await draft(["a.csv", visits], "Kim comes on Friday", [`${visits}\nKim,Friday`], {
    kind: "replace",
  });
  expect(text).toBe(`${visits}\nKim,Friday`);
});

it.each([
  ["P1은 입금됐어요", "입금완료"],
  ['P1은 "입금"으로', "입금"],
])("spells a status as the other rows do, unless it is quoted: %s", async (request, status) => {
  const bills = "번호,상태\nP1,미입금\nP2,입금완료\nP3,미입금\nP4,입금완료";
  const { text } = await draft(["a.csv", bills], request, [bills.replace("미입금", "입금")], { kind: "replace" });
  expect(text).toBe(bills.replace("미입금", status));
});

it("takes two cells of figures for two numbers, and not for one with a decimal comma", async () => {
  const rooms = "room,floor,seats\nYoga,1,14\nDance,1,14";
  const answers = { difference: { how: "plus", amount: 18, unit: "other" } };
  const right = rooms.replace("Yoga,1,14", "Yoga,1,18");
  expect((await draft(["a.csv", rooms], "Yoga seats 18", [right], { kind: "replace", answers })).text).toBe(right);
});

it("adds the row that the model has written over a like one", async () => {
  const phones = "name,team,phone\nKim,Sales,281\nDana,Legal,217";
  const copy = phones.replace("Dana,Legal,217", "Dani,Sales,218");
  const { text } = await draft(["a.csv", phones], "Add Dani: Sales, 218", [copy], { kind: "add" });
  expect(text).toBe(`${phones}\nDani,Sales,218`);
});

it("changes only the row that the request singles out, though the model says all and spoils another", async () => {
  const shifts = "day,early,late\nMonday,Noor,Dana\nTuesday,Kim,Dana\nFriday,Noor,Lee";
  const right = shifts.replace("Kim,Dana", "Kim,Noor");
  const options = { kind: "replace", answers: { places: "every" } };
  const copies = [right.replace("Noor,Lee", "Noor,Dana")];
  expect((await draft(["a.csv", shifts], "On Tuesday Noor comes for Dana", copies, options)).text).toBe(right);
});

it("deletes no row for a new count that was taken for a removal", async () => {
  const options = { kind: "remove", answers: { line: "pens;42;A", fate: "update" } };
  const copies = [undefined, "item;count;shelf\npens;27;A"];
  const { text } = await draft(["a.csv", STOCK], "It still says 42 pens, but I count 27", copies, options);
  expect(text).toBe(STOCK.replace("42", "27"));
});

it("shows only the fitting rows of a table that has many short ones", async () => {
  const table = ["item,count", ...Array.from({ length: 40 }, (_, n) => `part${n},7`)].join("\n");
  const { shown, text } = await draft(["a.csv", table], "part21 is at 9", ["item,count\npart21,9"], {
    kind: "replace",
  });
  expect([shown, text]).toEqual([["item,count\npart21,7"], table.replace("part21,7", "part21,9")]);
});

it("puts back a word from another row, where the request names the column to change", async () => {
  const known = "Guest,Side,Table\nRuth,Bride,2\nBea,Groom,3";
  const made = await draft(["a.csv", known], "Move Ruth to table 5", [known.replace("Bride,2", "Groom,5")]);
  expect(made.text).toBe(known.replace("Bride,2", "Bride,5"));
});
