import { expect, it } from "vitest";
import { createXlsx, fromMarkdown } from "../../library.js";
import { shownIn, valuesIn } from "../../testing/read-back.fixture.js";
import { desk, partText } from "../../testing/tools.fixture.js";
import { ooxmlProblems } from "../../testing/validate.fixture.js";

const one = async (rows, rest = {}) => (await createXlsx([{ name: "S", rows, ...rest }])).data;
const QUARTERS = [
  ["월", "매출"],
  ["1월", 100],
  ["2월", 200],
  ["1분기", 300],
  ["4월", 50],
  ["5월", 70],
  ["2분기", { formula: "SUM(B5:B6)" }],
];

it("leaves subtotals out of a summary row and a chart", async () => {
  const data = await one(QUARTERS, { summary: "sum", charts: [{ kind: "pie" }] });
  expect((await shownIn(data)).at(-1)).toEqual(["합계", "420"]);
  const chart = await partText(data, "xl/charts/chart1.xml");
  expect(chart).not.toMatch(/분기|합계/);
  expect(chart).toMatch(/\(.*\$B\$2:\$B\$3,.*\$B\$5:\$B\$6\)/);
  expect(await ooxmlProblems(data, "xlsx")).toEqual([]);
});

it("adds no second total, and adds up a firm named Total", async () => {
  const rows = [
    ["Firm", "Sales"],
    ["Shell", 120],
    ["BP", 95],
  ];
  expect(await shownIn(await one([...rows, ["Gesamt", 215]], { summary: "sum" }))).toHaveLength(4);
  expect((await shownIn(await one([...rows, ["Total", 80]], { summary: "sum" }))).at(-1)).toEqual(["Total", "295"]);
});

it.each([
  [["1,200", 5, 7], /"1,200" in row 2 is text/],
  [
    [
      { value: 5, format: "$0" },
      { value: 7, format: '0" €"' },
    ],
    /mixes currencies/,
  ],
])("refuses a summary of %j", async (cells, cause) => {
  await expect(one([["k", "v"], ...cells.map((cell) => ["x", cell])], { summary: "sum" })).rejects.toThrow(cause);
});

it("draws no slice for a total, says so, and draws it when told to", async () => {
  const pie = (more) =>
    fromMarkdown(`::: chart pie\n${more}Land | Umsatz\nNord | 2.300,5\nSüd | 2.000\nGesamt | 4.300,5\n:::`);
  expect(await pie("")).toMatchObject({
    blocks: [{ categories: ["Nord", "Süd"], series: [{ values: [2300.5, 2000] }] }],
    warnings: [expect.stringContaining("keep_rows: [4]")],
  });
  expect((await pie("keep_rows: 4\n")).blocks[0].categories).toHaveLength(3);
});

it("converts figures to numbers, and keeps identifiers as they are written", async () => {
  const csv =
    'Clause,Id,Phone,Zip,Amount\n1.1,1234567890123456789,+4915112345678,007,"($1,200.00)"\n1.10,2,+4930123456789,120,$ 250.50';
  const { call, bytes } = await desk({ "a.csv": csv });
  await call("format_convert", { path: "a.csv", output: "a.xlsx" });
  expect((await valuesIn(await bytes("a.xlsx"))).slice(1)).toEqual([
    ["1.1", "1234567890123456789", "+4915112345678", "007", -1200],
    ["1.10", "2", "+4930123456789", "120", 250.5],
  ]);
});
