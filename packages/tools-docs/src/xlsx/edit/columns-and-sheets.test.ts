import { describe, expect, it } from "vitest";
import { readDocument } from "../../formats/read-document.js";
import { createXlsx } from "../../library.js";
import { partNames, rawXlsx } from "../../testing/parts.fixture.js";
import { ooxmlProblems } from "../../testing/validate.fixture.js";
import { books, edited, workbook } from "./workbook.fixture.js";

const BOOKS = await books();
const chartsIn = async (data) =>
  (await readDocument(data)).blocks.flatMap(({ blocks }) => blocks).filter(({ type }) => type === "chart");

describe("columns", () => {
  it("a new one in a table gets a name and a formula in every row, and lookups keep their column", async () => {
    const columns = [["Double", { formula: "[@Qty]*2" }]];
    const { cells, part, data } = await edited(BOOKS, { op: "insert", after: "Orders!B:B", columns });
    expect(cells).toMatchObject({
      "Orders!C4": "2",
      "Orders!E5": "141",
      "=요약 1!B5": 'VLOOKUP("Tar",Orders!A2:E4,4,FALSE)',
    });
    expect(part("tables/table2")).toMatch(
      /ref="A1:E5".*name="Double"><calculatedColumnFormula>Sales\[\[#This Row\],\[Qty\]\]\*2/,
    );
    expect(await ooxmlProblems(data, "xlsx")).toEqual([]);
  });

  it.each([
    [[{ op: "insert", after: "Orders!D:D", columns: [["Tax", { formula: "[@Amount]/10" }]] }]],
    [
      [
        { op: "set", at: "Orders!E1", value: "Tax" },
        { op: "set", at: "Orders!E2:E4", value: { formula: "[@Amount]/10" } },
      ],
    ],
  ])("one at a table's edge joins it (%#)", async (edits) => {
    const { cells } = await edited(BOOKS, ...edits, {
      op: "set",
      at: "요약 1!C1",
      value: { formula: "SUM(Sales[Tax])" },
    });
    expect(cells["요약 1!C1"]).toBe("14.1");
  });

  it("a month before the total joins it, and gets its own total", async () => {
    const rows = [
      ["Item", "Jan", "Feb", "All"],
      ["a", 1, 2, "=SUM(B2:C2)"],
      ["b", 4, 8, "=SUM(B3:C3)"],
      ["All", "=SUM(B2:B3)", "=SUM(C2:C3)", "=SUM(D2:D3)"],
    ];
    const { cells } = await edited(workbook({ S: rows }), {
      op: "insert",
      before: "D:D",
      columns: [["Mar", 100, 200]],
    });
    expect(cells).toMatchObject({ "S!E2": "103", "S!D4": "300", "S!E4": "315" });
  });

  it("a new header renames a table's column in every formula", async () => {
    const { cells, part } = await edited(BOOKS, { op: "set", at: "Orders!D1", value: "금액 (원)" });
    expect([cells["=요약 1!B4"], cells["요약 1!B4"]]).toEqual(["SUM(Sales[금액 (원)])", "141"]);
    expect(part("tables/table2")).toContain('name="금액 (원)"');
    await expect(edited(BOOKS, { op: "set", at: "Orders!D1", value: "qty" })).rejects.toThrow("two columns named");
  });

  it("moving one keeps every result", async () => {
    const { cells } = await edited(
      BOOKS,
      { op: "move", at: "Orders!C:C", after: "Orders!D:D" },
      { op: "move", at: "Ledger!C:C", before: "Ledger!B:B" },
    );
    expect(cells).toMatchObject({ "Orders!D1": "Price", "Orders!C5": "141", "요약 1!B5": "7", "=Ledger!D2": "C2-B2" });
  });

  it("deleting one takes its series from a chart, and is refused while a formula uses it", async () => {
    const { data: file } = await createXlsx([
      {
        name: "S",
        rows: [
          ["k", "a", "b"],
          ["x", 1, 2],
          ["y", 3, 4],
        ],
        charts: [{ kind: "bar" }],
      },
    ]);
    const { data } = await edited(file, { op: "delete", at: "B:B" });
    expect(await chartsIn(data)).toMatchObject([{ series: [{ name: "b", values: [2, 4] }] }]);
    await expect(edited(data, { op: "delete", at: "B:B" })).rejects.toThrow("nothing left to draw");
    await expect(edited(BOOKS, { op: "delete", at: "Orders!C:C" })).rejects.toThrow(/Orders!D2.*요약 1!B5/);
  });
});

describe("sheets", () => {
  it("a new name reaches formulas, names, rules, links and charts", async () => {
    const { cells, part } = await edited(
      BOOKS,
      { op: "rename", at: "ledger", name: "Kim's Q1" },
      { op: "rename", at: "Orders", name: "A1" },
    );
    expect(cells).toMatchObject({ "=요약 1!B3": "SUM('Kim''s Q1'!B2:B3)", "요약 1!B1": "1060" });
    expect(part("worksheets/sheet1")).toMatch(/<formula1>'A1'!\$A.*location="'A1'!B3"/s);
    expect(part("charts/chart1")).not.toContain("Ledger");
  });

  it("a copy has its own table, chart and names", async () => {
    const { cells, data } = await edited(
      BOOKS,
      { op: "copy", at: "Ledger", name: "Next" },
      { op: "copy", at: "Orders" },
      { op: "set", at: "Next!B2", value: 0 },
      { op: "set", at: "Next!H1", value: { formula: "SUM(Income)" } },
      { op: "set", at: "'Orders (2)'!B2", value: 0 },
    );
    expect(cells).toMatchObject({ "Next!H1": "960", "요약 1!B1": "1060", "Orders (2)!D5": "111", "Orders!D5": "141" });
    expect((await chartsIn(data)).map(({ series }) => series[0].values[0])).toEqual([100, 0]);
    expect(await ooxmlProblems(data, "xlsx")).toEqual([]);
  });

  it("a span of sheets takes in one that is put inside it, and closes over one that is deleted", async () => {
    const file = workbook({ Jan: [[1]], Feb: [[2]], Mar: [[4]], All: [["=SUM(Jan:Mar!A1)"]] });
    const { data, cells } = await edited(
      file,
      { op: "insert", sheet: "Extra", after: "Jan", rows: [[100]] },
      { op: "delete", at: "Mar" },
    );
    expect([cells["=All!A1"], cells["All!A1"]]).toEqual(["SUM('Jan:Feb'!A1)", "103"]);
    expect((await edited(data, { op: "move", at: "Extra", after: "All" })).cells["All!A1"]).toBe("3");
  });

  it("a deleted one leaves no part and no word behind, and one that others use is kept", async () => {
    const secret = {
      name: "Pay",
      rows: [
        ["Name", "Pay"],
        ["Secret", 1],
      ],
      charts: [{ kind: "bar" }],
    };
    const { data, part } = await edited((await createXlsx([secret, { name: "Open", rows: [["Name"]] }])).data, {
      op: "delete",
      at: "Pay",
    });
    expect([partNames(data, /chart|drawing|sheet1/), part("sharedStrings").includes("Secret")]).toEqual([[], false]);
    expect(await ooxmlProblems(data, "xlsx")).toEqual([]);
    await expect(edited(data, { op: "delete", at: "Open" })).rejects.toThrow("one visible sheet");
    await expect(edited(BOOKS, { op: "delete", at: "Orders" })).rejects.toThrow("요약 1!B4");
  });
});

describe("charts", () => {
  it("one is drawn without the total, pointed at other cells, and deleted", async () => {
    expect(await chartsIn(BOOKS)).toMatchObject([
      { categories: ["Rope", "Tar", "Oak", "Rope"], series: [{ name: "In" }, { name: "Out" }] },
    ]);
    const { data } = await edited(BOOKS, { op: "set", at: "Ledger chart", value: "Ledger!A1:A4,B1:D4" });
    expect((await chartsIn(data))[0].series[2]).toEqual({ name: "Net", values: [60, 110, 190] });
    expect(await ooxmlProblems(data, "xlsx")).toEqual([]);
    expect(partNames((await edited(data, { op: "delete", at: "chart" })).data, /chart/)).toEqual([]);
  });
});

describe("ranges", () => {
  it("a formula fills as in Excel, and one with several results takes the cells under it", async () => {
    const { cells, data } = await edited(
      BOOKS,
      { op: "set", at: "Ledger!H2:I3", value: { formula: "B2/$B$2+$C2" } },
      { op: "set", at: "Ledger!K1", value: { formula: "SORT(UNIQUE(A2:A5))" } },
      { op: "set", at: "Ledger!L1", value: { formula: "COUNTA(K1:K9)" } },
    );
    expect(cells).toMatchObject({ "=Ledger!I3": "C3/$B$2+$C3", "Ledger!K3": "Tar", "Ledger!L1": "3" });
    expect(await ooxmlProblems(data, "xlsx")).toEqual([]);
  });

  it.each([
    ["SUM(B2:B6)", "depend on its own result"],
    ["Sales[Cost]", 'no column "Cost"'],
    ["B3*Tax", '"Tax", which is no name'],
    ["C2:C5*2", "not free"],
  ])("the formula %s is refused", async (formula, reason) => {
    await expect(edited(BOOKS, { op: "set", at: "Ledger!B2", value: { formula } })).rejects.toThrow(reason);
  });

  it("formats reuse a style, widen a column that would show ####, and hidden rows leave a subtotal", async () => {
    const bold = { op: "format", at: "Orders!A1:D1", bold: true, fill: "#ddeeff", align: "center" };
    const { part, cells, data } = await edited(
      BOOKS,
      bold,
      { op: "format", at: "Orders!C:C", number_format: '#,##0.0000" dollars"' },
      { op: "format", at: "Orders!4:4", hidden: true },
    );
    expect(cells).toMatchObject({ "Orders!C2": "15.0000 dollars", "Orders!D5": "51", "요약 1!B4": "141" });
    expect(Number(/<col min="3"[^>]*width="([\d.]+)"/.exec(part("worksheets/sheet2"))[1])).toBeGreaterThan(13);
    expect((await edited(data, bold)).part("styles")).toBe(part("styles"));
    expect(await ooxmlProblems(data, "xlsx")).toEqual([]);
  });

  it("text is replaced in cells, and keeps its formats", async () => {
    const rich = '<c r="A1" t="inlineStr"><is><r><t>Due in 3</t></r><r><rPr><b/></rPr><t>0 days, net</t></r></is></c>';
    const file = rawXlsx({ S: `<sheetData><row r="1">${rich}</row></sheetData>` });
    const { cells, part } = await edited(file, { find: "30 days", replace: "45 days" });
    expect([cells["S!A1"], /<b\/><\/rPr><t[^>]*>, net/.test(part("worksheets/sheet1"))]).toEqual([
      "Due in 45 days, net",
      true,
    ]);
  });
});
