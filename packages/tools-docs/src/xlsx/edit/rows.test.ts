import { describe, expect, it } from "vitest";
import { ooxmlProblems } from "../../testing/validate.fixture.js";
import { books, edited, workbook } from "./workbook.fixture.js";

const BOOKS = await books();
const LIST = [
  ["Item", "Cost"],
  ["a", 10],
  ["b", 25],
  ["c", 47],
];

describe("a new row", () => {
  it("just above a total joins the sums, names, rules and charts that cover the list, and no others", async () => {
    const { cells, part, changes, data } = await edited(BOOKS, {
      op: "insert",
      before: "Ledger!6:6",
      rows: [["Rope", "1,000", 1]],
    });
    expect(cells).toMatchObject({
      ...{ "Ledger!B6": "1,000", "=Ledger!D6": "B6-C6", "=Ledger!E6": "E5+D6", "Ledger!F6": "2,060" },
      ...{ "=Ledger!F5": "SUM($B$2:B5)", "=Ledger!B7": "SUM(B2:B6)", "Ledger!B7": "2,060" },
      ...{ "요약 1!B1": "2060", "요약 1!B2": "1550", "요약 1!B3": "300", "요약 1!B6": "999" },
    });
    expect(part("worksheets/sheet1")).toMatch(/"A9:C9".*sqref="B2:C6".*sqref="A2:A6".*hyperlink ref="A9"/s);
    expect(part("charts/chart1")).toMatch(/\$B\$2:\$B\$6.*<c:v>1000</s);
    expect(part("drawings/drawing1")).toContain("<xdr:row>10</xdr:row>");
    expect(changes).toContain("Ledger!A6:F6: Rope | 1,000 | 1 | 999 | 1,659 | 2,060");
    expect(changes).toContain("요약 1!B1 (Income): 2060, was 1060");
    expect(await ooxmlProblems(data, "xlsx")).toEqual([]);
  });

  it.each([2, 3, 4, 5, 6])("as row %i keeps a running balance and a running total whole", async (row) => {
    const { cells } = await edited(BOOKS, { op: "insert", before: `Ledger!${row}:${row}`, rows: [["New", 7, 2]] });
    expect(cells).toMatchObject({ "Ledger!E6": "665", "Ledger!F6": "1,067", "Ledger!D7": "665", "요약 1!B1": "1067" });
  });

  it.each([{ after: "Sales" }, { after: "Orders" }, { before: "Orders!2:2" }, { before: "Orders!Total" }])(
    "joins a table with a totals row (%o)",
    async (place) => {
      const { cells, part } = await edited(BOOKS, { op: "insert", ...place, rows: [["Nail", 10, 100]] });
      expect(cells).toMatchObject({ "Orders!D6": "1141", "요약 1!B4": "1141", "요약 1!B5": "7" });
      expect(part("tables/table2")).toContain('ref="A1:D6"');
    },
  );

  it.each([undefined, { name: "T", ref: "A1:B4" }])(
    "that is set cell by cell joins the list above it (%o)",
    async (table) => {
      const file = workbook({ S: { rows: LIST, table }, Sum: [["=SUM(S!B2:B4)", "=SUM(S!B3:B4)"]] });
      const set = async (label, value) =>
        (await edited(file, { cell: "A5", value: label }, { cell: "B5", value })).cells;
      expect(await set("d", 100)).toMatchObject({ "Sum!A1": "182", "Sum!B1": "72" });
      expect(await set("모두", { formula: "SUM(B2:B4)" })).toMatchObject({ "Sum!A1": "82", "S!B5": "82" });
      expect(await set("Total", 82)).toMatchObject({ "Sum!A1": "82" });
    },
  );

  it("takes its neighbours' kind of date, and starts in the list's first column", async () => {
    const rows = [[], [null, "Day", "Code"], [null, 46_050, "2026-01-01"], [null, 46_051, "2026-01-02"]];
    const { cells } = await edited(
      workbook({ S: rows }),
      { op: "format", at: "B3:B4", number_format: "d mmm yyyy" },
      { op: "insert", after: "4:4", rows: [["2026. 5. 8.", "2026-01-03"]] },
      { op: "set", at: "D5", value: { formula: "ISTEXT(C5)" } },
    );
    expect(cells).toMatchObject({ "S!B5": "8 May 2026", "S!D5": "TRUE" });
  });

  it("joins its own group's subtotal, a total that is a chain of additions, and one under a gap", async () => {
    const grouped = [...LIST, ["Sub", "=SUM(B2:B4)"], ["d", 1], ["e", 2], ["Sub", "=B6+B7"], ["All", "=B5+B8"]];
    const file = workbook({ S: grouped, Gap: [...LIST, [], ["All", "=SUM(B2:B4)"]] });
    const add = (before) => ({ op: "insert", before, rows: [["x", 1000]] });
    const { cells } = await edited(file, add("S!8:8"), add("S!5:5"), add("Gap!6:6"));
    expect(cells).toMatchObject({ "S!B6": "1082", "=S!B10": "B7+B8+B9", "S!B11": "2085", "Gap!B7": "1082" });
  });

  it("goes above a typed total, joins the sums of the list, and says that the total lacks it", async () => {
    const file = workbook({ S: [...LIST, ["Total", 82]], Out: [["=SUM(S!B2:B4)"]] });
    const { warnings, cells } = await edited(file, { op: "insert", after: "S", rows: [["d", 5]] });
    expect(cells).toMatchObject({ "S!A5": "d", "Out!A1": "87" });
    expect(warnings).toEqual([expect.stringContaining("Row 6 of S is a total that was typed")]);
  });
});

describe("deleting rows", () => {
  it.each([
    [2, "600"],
    [4, "470"],
    [5, "360"],
  ])("closes the ranges and the balance over row %i", async (row, net) => {
    const { cells, part } = await edited(BOOKS, { op: "delete", at: `Ledger!${row}:${row}` });
    expect(cells).toMatchObject({ "Ledger!D5": net, "Ledger!E4": net, "=요약 1!B6": "MAX(Ledger!B2:B4-Ledger!C2:C4)" });
    expect(part("worksheets/sheet1")).toMatch(/sqref="B2:C4".*\$C2&gt;\$B2/s);
    expect(part("comments1").match(/ref="\w+"/)?.[0]).toBe({ 2: 'ref="B3"', 5: 'ref="B4"' }[row]);
  });

  it("is refused if a formula would lose its cell, unless the same call sees to that formula", async () => {
    const file = workbook({ S: LIST, Out: [["=IFERROR(S!B3,0)", "=Rate"]] }, { Rate: "S!$B$3" });
    const gone = { op: "delete", at: "S!3:3" };
    await expect(edited(file, gone)).rejects.toThrow("used by Out!A1 (=IFERROR(S!B3,0)), Out!B1 (=Rate)");
    expect((await edited(file, gone, { op: "set", at: "Out!A1:B1", value: 1 })).cells["S!A3"]).toBe("c");
  });

  it.each([
    ["Orders!1:1", "must keep its header"],
    ["Orders!2:4", "must keep one row of data"],
    ["Ledger!B2", "give whole rows or columns"],
    ["Ledger!90:90", "has nothing after row 8"],
    ["Rope", "several rows hold"],
    ["3:3", "say which sheet"],
  ])("refuses %s", async (at, reason) => {
    await expect(edited(BOOKS, { op: "delete", at })).rejects.toThrow(reason);
  });
});

describe("moving rows", () => {
  it("within a list changes no sum", async () => {
    const { cells } = await edited(BOOKS, { op: "move", at: "Ledger!5:5", before: "Ledger!3:3" });
    expect(cells).toMatchObject({
      "Ledger!B3": "450",
      "=Ledger!D3": "B3-C3",
      "=Ledger!B6": "SUM(B2:B5)",
      "Ledger!F3": "550",
      "Ledger!F5": "1,060",
    });
  });

  it("to the end of another group changes both subtotals", async () => {
    const file = workbook({ S: [...LIST, ["Sub", "=SUM(B2:B4)"], ["d", 1], ["e", 2], ["Sub", "=SUM(B6:B7)"]] });
    expect((await edited(file, { op: "move", at: "2:2", after: "7:7" })).cells).toMatchObject({
      "S!B4": "72",
      "S!B8": "13",
    });
  });
});

it("refuses to cut through an array formula, or to move cells under a reference to several sheets", async () => {
  const file = workbook({ A: [[1, '<f t="array" ref="B1:B2">A1:A2*2</f>'], [2]], B: [[3]], Sum: [["=SUM(A:B!A1)"]] });
  await expect(edited(file, { op: "insert", after: "A!1:1", rows: [[0]] })).rejects.toThrow("array formula in B1:B2");
  await expect(edited(file, { op: "insert", before: "B!1:1", rows: [[0]] })).rejects.toThrow(
    "Sum!A1 uses A:B!A1, which would be A1 on A, A2 on B",
  );
});
