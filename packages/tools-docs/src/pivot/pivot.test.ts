import { expect, test } from "vitest";
import { sheetData, xlsxParts, zip } from "../testing/files.fixture.js";
import { folderWith } from "../testing/read-tools.fixture.js";
import { pivot } from "./pivot.js";

const SALES = [
  { Region: "서울", Item: "Tea", Date: "2024-01-05", Amount: 0.1 },
  { Region: "부산", Item: "Tea", Date: "2024-02-20", Amount: 1200 },
  { Region: "서울", Item: "tea ", Date: "2024-02-01", Amount: 0.2 },
  { Region: "서울", Item: "Rice", Date: "2024-04-30", Amount: null },
];
const SUM = [{ op: "sum", column: "amount" }];
const sumOf = async (values, query?) =>
  (
    await pivot(
      values.map((amount) => ({ amount })),
      { aggregate: SUM, ...query },
    )
  ).totals[0];
const monthsOf = async (dates, query?) =>
  (
    await pivot(
      dates.map((date) => ({ date })),
      { groupBy: ["month(date)"], ...query },
    )
  ).rows.map(([month]) => month);

test("every aggregate leaves empty cells out", async () => {
  const aggregate = ["sum", "avg", "min", "max", "median", "count"].map((op) => ({ op, column: "Amount" }));
  const more = [{ op: "count" }, { op: "count_distinct", column: "Item" }, { op: "max", column: "Date" }];
  expect((await pivot(SALES, { aggregate: [...aggregate, ...more] })).rows).toEqual([
    [1200.3, 400.1, 0.1, 1200, 0.2, 3, 4, 2, "2024-04-30"],
  ]);
});

test("groups spread across columns, and sort by a result", async () => {
  expect(
    await pivot(SALES, { groupBy: ["Region"], across: "quarter(Date)", aggregate: SUM, sort: "2024-Q1" }),
  ).toMatchObject({
    columns: ["Region", "2024-Q1", "2024-Q2"],
    rows: [
      ["서울", 0.3, null],
      ["부산", 1200, null],
    ],
  });
});

test.each([
  ["Item", "=", "TEA", 3],
  ["Item", "!=", "tea", 1],
  ["Item", "contains", "ic", 1],
  ["Region", "in", ["부산", "대구"], 1],
  ["Amount", ">", "0.1", 2],
  ["Amount", "<=", 0.2, 2],
  ["Amount", "=", null, 1],
  ["Date", ">=", "2024.2.1", 3],
  ["Date", "<=", "2024-02", 3],
  ["year(Date)", "=", 2024, 4],
])("the filter %s %s %j passes %i rows", async (column, op, value, matched) => {
  expect((await pivot(SALES, { filter: [{ column, op, value }] })).matched).toBe(matched);
});

test.each([
  [["$1,200.50", "(200)", "-", "N/A"], 1000.5],
  [["1.200,50 €", "1.000", "−0,5"], 2200],
  [["1,200원", "₩3,000", "△200", "１００"], 4100],
  [["1 200", "1'000", "5-"], 2195],
  [["12.5%", "0.1%"], 0.126],
  [["2", "1e-3"], 2.001],
  [[0.1, 0.2, -0.3], 0],
  [[Number.MAX_SAFE_INTEGER - 1, 1], Number.MAX_SAFE_INTEGER],
])("%j add up to %d", async (values, total) => {
  expect(await sumOf(values)).toBe(total);
});

test("a number that reads two ways is mentioned, and can be settled", async () => {
  expect((await pivot([{ amount: "1.234" }], { aggregate: SUM })).notes).toEqual([
    expect.stringContaining("read as 1.234"),
  ]);
  expect(await sumOf(["1.234"], { decimal: "," })).toBe(1234);
});

test("a value that is no number stops the sum, and its row is named", async () => {
  await expect(sumOf([1, 2, "about 3"])).rejects.toThrow('Row 3 has "about 3" in "amount"');
  expect(await sumOf([1, 2, "about 3"], { filter: [{ column: "amount", op: "!=", value: "about 3" }] })).toBe(3);
});

test("dates may be spelled in many ways, but an ambiguous order must be given", async () => {
  const spellings = [
    "2024/3/1",
    "2024. 3. 2.",
    "2024년 3월 3일",
    "20240304",
    "45356",
    "5-Mar-24",
    "March 6, 2024",
    "07/03/2024",
    "31.03.2024",
    "2024-03-09T23:00:00Z",
  ];
  expect(await monthsOf(spellings)).toEqual(["2024-03"]);
  await expect(monthsOf(["01/02/2024"])).rejects.toThrow('Row 1 has "01/02/2024"');
  expect(await monthsOf(["01/02/2024"], { dateOrder: "mdy" })).toEqual(["2024-01"]);
});

const ROWS = [
  ["Region", "Amount"],
  ["서울", 1.5],
  ["부산", 4],
  ["서울", 2],
];
const RECORDS = ROWS.slice(1).map(([Region, Amount]) => ({ Region, Amount }));

test.each(
  Object.entries({
    "clean.csv": ROWS.join("\n"),
    "saved.csv": "Sales\n\nREGION ;Amount\n서울;1,5\n\n부산;4\n서울;2\n합계;7,5",
    "units.csv": [ROWS[0], ["", "(원)"], ...ROWS.slice(1)].join("\n"),
    "remarks.csv": [...ROWS, "※ 잠정치이며", "바뀔 수 있음"].join("\n"),
    "source.csv": [...ROWS, "Total,7.5", "Source: our survey"].join("\n"),
    "currency.csv": "Region,Amount\n서울,1.5 EUR\n부산,4 EUR\n서울,2 EUR\nTotal,7.5 EUR",
    "subtotals.csv": "Region,Amount\n서울,1.5\n서울,2\n서울 요약,3.5\n부산,4\n부산 Total,4\n총합계,7.5",
    "beside.csv": "Region;Item;Amount\n서울;녹차;1,5\n서울;홍차;2\n서울;소계;3,5\n부산;녹차;4\n부산;소 계;4",
    "uncomputed.xlsx": zip(
      xlsxParts({
        sheets: { S: sheetData([...ROWS, ["Total", 99]]).replace("<v>99</v>", "<f>SUM(B2:B4)</f>") },
      }),
    ),
    "joined.csv": [ROWS[0], ROWS[1], `\ufeff${ROWS[0]}`, ...ROWS.slice(2)].join("\n"),
    "dash.csv": [ROWS[0], ["", "-"], ...ROWS.slice(1)].join("\n"),
    "fenced.csv": ["```csv", ...ROWS, "```"].join("\n"),
    "list.json": JSON.stringify(RECORDS),
    "wrapped.json": `\ufeff${JSON.stringify({ result: { data: RECORDS } })}`,
    "rows.json": JSON.stringify(ROWS),
    "lines.jsonl": RECORDS.map((record) => JSON.stringify(record)).join("\r\n"),
    "cover.xlsx": zip(xlsxParts({ sheets: { Cover: sheetData([["Read me"]]), S: sheetData(ROWS) } })),
    "merged.xlsx": zip(
      xlsxParts({
        sheets: {
          S: `${sheetData([["Sales"], ROWS[0], ROWS[1], ["", 2], ROWS[2], ["Total", 7.5]])}<mergeCell ref="A3:A4"/>`,
        },
      }),
    ),
  }),
)("data_pivot gets the same figures from %s", async (path, data) => {
  const { text } = await folderWith({ [path]: data }).call("data_pivot", {
    path,
    group_by: ["region"],
    aggregate: SUM,
    sort: "-amount",
  });
  expect(text).toContain("| sum(Amount) |\n|-|-|\n| 부산 | 4 |\n| 서울 | 3.5 |\n| All rows | 7.5 |\n\n[From 3 rows.]");
});

test.each([
  [{ group_by: ["City"] }, 'The columns are: "Region", "Amount"'],
  [{ groupBy: ["Region"] }, "groupBy"],
  [{ aggregate: [{ op: "sum" }] }, "needs a column"],
  [{ filter: [{ column: "Amount", op: ">", value: "big" }] }, "a number such as"],
  [{ group_by: ["Region"], limit: 1 }, "1 of 2 groups"],
])("data_pivot explains %j", async (query, message) => {
  expect(
    (await folderWith({ "a.csv": ROWS.join("\n") }).call("data_pivot", { path: "a.csv", ...query })).text,
  ).toContain(message);
});

test("a header of two rows names its columns by both, and a row without a label is pointed out", async () => {
  const { text } = await folderWith({ "a.csv": "지역,매출,\n,상반기,하반기\n서울,1,2\n,3,4\n" }).call("data_pivot", {
    path: "a.csv",
    group_by: ["지역"],
    aggregate: [{ op: "sum", column: "매출 하반기" }],
  });
  expect(text).toContain("| | 4 |\n| 서울 | 2 |");
  expect(text).toContain("[Row 2 holds units or more of the header, and was not counted.]");
  expect(text).toContain('["지역" is empty in row 4,');
});

test("a formula with no saved result is named as what stops a sum", async () => {
  const sheets = { S: sheetData(ROWS).replace("<v>4</v>", "<f>B2*2</f>") };
  const { call } = folderWith({ "a.xlsx": zip(xlsxParts({ sheets })) });
  expect((await call("data_pivot", { path: "a.xlsx", aggregate: SUM })).text).toContain(
    'Row 3 has a formula with no saved result in "Amount"',
  );
});
