import { describe, expect, it } from "vitest";
import { createXlsx } from "../../library.js";
import { shownIn, valuesIn } from "../../testing/read-back.fixture.js";
import { KOREAN_WORKBOOK } from "../../testing/samples.fixture.js";
import { desk, partText } from "../../testing/tools.fixture.js";
import { ooxmlProblems } from "../../testing/validate.fixture.js";
import { CASE_SHEETS } from "../formula/cases.fixture.js";

const SHEET = "xl/worksheets/sheet1.xml";
const one = async (rows, rest = {}) => (await createXlsx([{ name: "S", rows, ...rest }])).data;

describe("a new workbook", () => {
  it("is valid with every feature", async () => {
    const long = Array.from({ length: 30 }, (_, at) => [
      `<&"${at}\u0001\ud800`,
      at,
      { value: "site", href: "https://example.com/?a&b" },
    ]);
    const charts = [{ kind: "line" }, { kind: "pie" }, { kind: "bar", stacked: true, horizontal: true }];
    const sheets = [
      { name: "Hidden", rows: [], hidden: true },
      { name: "R&D's <1>", rows: [["a", "b", "c"], ...long], charts, summary: "average" },
      ...KOREAN_WORKBOOK,
      ...CASE_SHEETS,
    ];
    expect(await ooxmlProblems((await createXlsx(sheets, { theme: "dark", title: "A & B" })).data, "xlsx")).toEqual([]);
  });

  it("reads back with its title, formats, dates, totals and chart", async () => {
    const { call } = await desk();
    const made = await call("excel_create", { path: "매출", sheets: KOREAN_WORKBOOK });
    expect(made.text).toMatch(/^Created 매출\.xlsx .*5 rows, 1 chart, 합계 \| 4,930 \| 5,435/);
    const { text } = await call("document_read", { path: "매출.xlsx" });
    expect(text).toMatch(/수도권\W+1,720\W+1,840\W+7\.0%\W+2026-10-10/);
    expect(text).toMatch(/A1:F1.*Bar chart: 지역별 매출/s);
  });

  it("freezes the header under a title, and draws from the cells without the total", async () => {
    const { data } = await createXlsx(KOREAN_WORKBOOK);
    expect(await partText(data, SHEET)).toMatch(/<pane ySplit="2"[^>]*state="frozen"/);
    expect(await partText(data, "xl/charts/chart1.xml")).toContain("<c:f>'지역별 매출'!$C$3:$C$7</c:f>");
  });

  it("shows a formula that gives a date as a date, and does not add it up", async () => {
    const row = [
      "a",
      "2026-01-31",
      ...["B2+30", "EDATE(C2,1)", "D2-B2", "MAX(B2:D2)", "E2*1000"].map((formula) => ({ formula })),
    ];
    expect((await shownIn(await one([[..."abcdefg"], row], { summary: "sum" }))).slice(1)).toEqual([
      ["a", "2026-01-31", "2026-03-02", "2026-04-02", "61", "2026-04-02", "61,000"],
      ["Total", "", "", "", "61", "", "61,000"],
    ]);
  });

  it("shows a formula as the cells that it uses, and adds up no rates", async () => {
    const rows = [
      ["Item", "Unit price", "Plan", "Actual", "Gap", "Gap %", "VAT 10%", "환율"],
      ["a", 5, 700, 703, ...["D2-C2", "E2/C2", "C2/10", "E2/C2"].map((formula) => ({ formula }))],
    ];
    const sheet = { name: "S", rows, columns: [{}, {}, { format: "$#,##0" }], summary: "sum" };
    const totals = { name: "T", header: false, rows: [[{ formula: "SUM(S!C2:C2)" }, { formula: "AVERAGE(S!F2:F2)" }]] };
    expect((await shownIn((await createXlsx([sheet])).data)).slice(1)).toEqual([
      ["a", "5", "$700", "703", "$3", "0.4%", "70", "0.0043"],
      ["합계", "", "$700", "703", "$3", "", "70"],
    ]);
    expect(await shownIn((await createXlsx([totals, sheet])).data)).toEqual([["$700", "0.4%"]]);
  });

  it("prints a short table on one page with its charts", async () => {
    const rows = [
      ["k", "v"],
      ["a", 1],
    ];
    expect(await partText(await one(rows, { charts: [{ kind: "bar" }] }), SHEET)).toContain('fitToHeight="1"');
    expect(await partText(await one(rows), SHEET)).toContain('fitToHeight="0"');
  });

  it("keeps text as text", async () => {
    const texts = ["=1+1", "+82 10", "@a", "007", "2026-02-30", "_x0041_", " a "];
    const { data, warnings } = await createXlsx([{ name: "S", rows: [texts, ["{icon:checkmark}"]] }]);
    expect(await valuesIn(data)).toEqual([texts, ["✅"]]);
    expect(await partText(data, SHEET)).not.toContain("<f>");
    expect(warnings).toEqual([expect.stringContaining('"=1+1" was kept as text')]);
  });

  it("makes Korean columns wider than Latin ones of as many letters", async () => {
    const sheet = await partText(await one([["abcdefghij", "가나다라마바사아자차"]]), SHEET);
    const [latin, korean] = [...sheet.matchAll(/ width="(\d+)"/g)].map(([, width]) => Number(width));
    expect(korean).toBeGreaterThan(Math.max(20, latin * 1.5));
  });

  it("adds up amounts, but not ids, years, dates or percentages", async () => {
    const row = (name) => [name, 10234, 2026, "2026-01-05", { value: 0.5, format: "0%" }, 1200.5];
    const rows = [["Name", "Order ID", "Year", "Day", "Rate", "Amount"], row("a"), row("b")];
    expect((await shownIn(await one(rows, { summary: "sum" }))).slice(2)).toEqual([
      ["b", "10234", "2026", "2026-01-05", "50%", "1,200.5"],
      ["Total", "", "", "", "", "2,401.0"],
    ]);
  });

  it.each(["Last year", "Cost per year", "this_year", "전년도", "2026년도", "당해 연도"])(
    "takes the figures under %s for amounts, unless they are years",
    async (header) => {
      const rows = [
        ["Name", header, header, "Fiscal year"],
        ["a", 1100000, 2025, 25],
        ["b", 95, 2026, 26],
      ];
      const shown = await shownIn(await one(rows, { summary: "sum" }));
      expect(shown[1]).toEqual(["a", "1,100,000", "2025", "25"]);
      expect(shown[3].slice(1).filter(Boolean)).toEqual(["1,100,095"]);
    },
  );

  it("writes no second total under one that was given", async () => {
    const rows = [
      ["a", "b"],
      ["x", 1],
      ["y", 2],
      ["Total", { formula: "SUM(B2:B3)" }],
    ];
    expect((await shownIn(await one(rows, { summary: "sum" }))).slice(3)).toEqual([["Total", "3"]]);
  });

  it("lets a formula use another sheet's summary row", async () => {
    const parts = {
      name: "Parts",
      rows: [
        ["a", "b"],
        ["x", 1],
        ["y", 2],
      ],
      summary: "sum",
    };
    const { data } = await createXlsx([{ name: "Top", rows: [[{ formula: "Parts!B4*2" }]] }, parts]);
    expect(await valuesIn(data)).toEqual([[6]]);
  });

  it.each([
    [{ name: "a/b" }, /sheets\[0\]\.name/],
    [{ rows: [[Number.NaN]] }, /sheets\[0\]\.rows\[0\]\[0\]/],
    [{ rows: [[{ formla: "1" }]] }, /sheets\[0\]\.rows\[0\]\[0\]/],
    [{ rows: [["x".repeat(40_000)]] }, /rows\[0\]\[0\].*32767/],
    [{ columns: [{ format: '0"' }] }, /columns\[0\]\.format/],
    [{ merges: ["A1:B1"] }, /merges\[0\].*hide a value/],
    [{ rows: [["a", null, null]], merges: ["A1:B1", "B1:C1"] }, /merges\[1\].*overlaps/],
    [{ charts: [{ kind: "bar", columns: ["a", "zz"] }] }, /charts\[0\]\.columns: "zz" is not one of a, b/],
  ])("names the field that is wrong (%#)", async (change, message) => {
    await expect(
      createXlsx([
        {
          name: "S",
          rows: [
            ["a", "b"],
            ["x", 1],
          ],
          ...change,
        },
      ]),
    ).rejects.toThrow(message);
  });

  it("leaves the old file whole when it fails", async () => {
    const { call, text } = await desk({ "a.xlsx": "old" });
    const sheets = [
      { name: "S", rows: [] },
      { name: "s", rows: [] },
    ];
    expect(await call("excel_create", { path: "a.xlsx", sheets })).toMatchObject({ isError: true });
    expect(await text("a.xlsx")).toBe("old");
  });
});

describe("format_convert to XLSX", () => {
  it("types a CSV file's numbers, and leaves codes and formulas as text", async () => {
    const csv = 'name,zip,amount,rate,card\r\n=A1,00123,"1,200.50",12%,1234567890123456789\r\n';
    const { call, bytes } = await desk({ "a.csv": csv });
    await call("format_convert", { path: "a.csv", output: "a.xlsx" });
    expect((await valuesIn(await bytes("a.xlsx")))[1]).toEqual(["=A1", "00123", 1200.5, 0.12, "1234567890123456789"]);
  });

  it("reads decimal commas and dates as their column proves them, and leaves unclear dates as text", async () => {
    const csv = "amount;day;unclear\n1,250;01.02.2026;01/02/2026\n15.000,75;21.04.2026;03/04/2026\n";
    const { call, bytes } = await desk({ "a.csv": csv });
    await call("format_convert", { path: "a.csv", output: "a.xlsx" });
    expect((await shownIn(await bytes("a.xlsx"))).slice(1)).toEqual([
      ["1.250", "2026-02-01", "01/02/2026"],
      ["15,000.75", "2026-04-21", "03/04/2026"],
    ]);
  });

  it("gives each table and chart a sheet, named after its heading", async () => {
    const markdown = "## Q1/Q2\n\n|a|b|\n|-|-|\n|x|₩5,000|\n\n::: chart pie\nx,1\ny,2\n:::\n";
    const { call } = await desk({ "a.md": markdown });
    await call("format_convert", { path: "a.md", output: "a.xlsx" });
    expect((await call("document_read", { path: "a.xlsx" })).text).toMatch(/Q1 Q2.*₩5,000.*Q1 Q2 2.*Pie chart/s);
  });
});
