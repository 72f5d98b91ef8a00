import { describe, expect, it } from "vitest";
import { edited, workbook } from "../workbook.fixture.js";

const column = (cells, letter, ...rows) => rows.map((row) => cells[`S!${letter}${row}`]).join(" ");
const add = (after, ...row) => ({ op: "insert", after, rows: [row] });

describe("a running balance", () => {
  const LEDGER = workbook({
    S: [
      ["Item", "Sum", "Balance", "So far", "Change"],
      ["a", 1, "=B2", "=SUM($B$2:B2)"],
      ["b", 20, "=C2+B3", "=SUM($B$2:B3)", "=B3-B2"],
      ["c", 300, "=C3+B4", "=SUM($B$2:B4)", "=B4-B3"],
      ["d", 4000, "=C4+B5", "=SUM($B$2:B5)", "=B5-B4"],
    ],
    Out: [["=S!C5", "=S!D5", "=S!B3"]],
  });

  it.each([
    [{ at: "S!5:5", before: "S!2:2" }, "4000 4001 4021 4321", " -3999 19 280"],
    [{ at: "S!2:2", after: "S!5:5" }, "20 320 4320 4321", " 280 3700 -3999"],
    [{ at: "S!3:3", after: "S!4:4" }, "1 301 321 4321", " 299 -280 3980"],
  ])("runs in the new order after a move (%o)", async (move, balances, changes) => {
    const { cells } = await edited(LEDGER, { op: "move", ...move });
    expect(["C", "D", "E"].map((letter) => column(cells, letter, 2, 3, 4, 5))).toEqual([balances, balances, changes]);
    expect(cells).toMatchObject({ "Out!A1": "4321", "Out!B1": "4321", "Out!C1": "20" });
  });

  it("is read at its new end after the last row is added or deleted", async () => {
    expect((await edited(LEDGER, add("S", "e", 50_000))).cells).toMatchObject({ "Out!A1": "54321", "Out!B1": "54321" });
    expect((await edited(LEDGER, { op: "delete", at: "S!5:5" })).cells).toMatchObject({
      "Out!A1": "321",
      "Out!B1": "321",
    });
  });
});

describe("months across", () => {
  const MONTHS = workbook({
    S: [
      ["Line", "Jan", "Feb", "Mar"],
      ["In", 10, 20, 40],
      ["Out", 1, 2, 4],
      ["Net", "=B2-B3", "=C2-C3", "=D2-D3"],
      ["So far", "=SUM($B4:B4)", "=SUM($B4:C4)", "=SUM($B4:D4)"],
    ],
    Out: [["=SUM(S!B2:D2)", "=S!D5", '=INDEX(S!A2:D3,MATCH("Out",S!A2:A3,0),4)']],
  });

  it.each([{ after: "S" }, { before: "S!B:B" }, { after: "S!B:B" }])("take in one more (%o)", async (place) => {
    const { cells } = await edited(MONTHS, { op: "insert", ...place, columns: [["New", 100, 10]] });
    expect(cells).toMatchObject({ "S!E5": "153", "Out!A1": "170", "Out!B1": "153", "Out!C1": "4" });
  });

  it("do not take in a ratio or a column of remarks", async () => {
    const columns = [[["Growth", { formula: "D2/C2" }]], [["Remark", "good"]]];
    for (const each of columns) {
      const { cells } = await edited(MONTHS, { op: "insert", after: "S!D:D", columns: each });
      expect([cells["=Out!A1"], cells["=Out!B1"]]).toEqual(["SUM(S!B2:D2)", "S!D5"]);
    }
  });

  it("stay cumulative when one moves", async () => {
    const { cells } = await edited(MONTHS, { op: "move", at: "S!D:D", before: "S!B:B" });
    expect(cells).toMatchObject({ "S!B5": "36", "S!C5": "45", "S!D5": "63", "Out!C1": "4" });
  });
});

describe("sheets that are added up together", () => {
  const month = [
    ["Item", "Cost"],
    ["a", 1],
    ["b", 2],
    ["c", 7],
    ["All", "=B2+B3+B4"],
  ];
  const YEAR = workbook({
    Jan: month,
    Feb: month,
    Q: [["=SUM(Jan:Feb!B5)", "=SUM(Jan:Feb!B2:B4)", '=INDIRECT("Feb!B2")']],
  });

  it("take the same new row in one call, and one alone is refused", async () => {
    const { cells } = await edited(YEAR, add("Jan", "d", 100), add("Feb", "d", 1000));
    expect(cells).toMatchObject({ "=Q!A1": "SUM(Jan:Feb!B6)", "Q!A1": "1120", "Q!B1": "1120" });
    await expect(edited(YEAR, add("Jan", "d", 100))).rejects.toThrow(
      "Q!A1 uses Jan:Feb!B5, which would be B6 on Jan, B5 on Feb",
    );
  });

  it("have totals that gain and lose terms", async () => {
    const edits = ["Jan", "Feb"].flatMap((name) => [add(`${name}!2:2`, "x", 50), { op: "delete", at: `${name}!c` }]);
    expect((await edited(YEAR, ...edits)).cells).toMatchObject({ "=Jan!B5": "B2+B3+B4", "Q!A1": "106" });
  });

  it("are renamed in an address that is text too", async () => {
    expect((await edited(YEAR, { op: "rename", at: "Feb", name: "2월" })).cells["Q!C1"]).toBe("1");
  });
});

it("the end of a sheet's data is above its subtotal, tax and remarks", async () => {
  const rows = [
    ["Invoice 12"],
    [],
    ["Item", "Qty", "Sum"],
    ["a", 1, "=B4*10"],
    ["b", 2, "=B5*10"],
    ["Subtotal", null, "=SUM(C4:C5)"],
    ["Tax", null, "=C6*B10"],
    ["Due", null, "=C6+C7"],
    [],
    ["Rate", 0.1],
    ["Thank you"],
  ];
  expect((await edited(workbook({ S: rows }), add("S", "c", 7))).cells).toMatchObject({ "S!A6": "c", "S!C9": "110" });
});

it("a row joins the subtotal that heads its group", async () => {
  const rows = [
    ["Name", "Cost"],
    ["North", "=SUM(B3:B4)"],
    ["a", 1],
    ["b", 2],
    ["South", "=SUM(B6:B7)"],
    ["c", 4],
    ["d", 8],
  ];
  const { cells } = await edited(workbook({ S: rows }), add("S!7:7", "y", 100), add("S!4:4", "x", 1000));
  expect([cells["S!B2"], cells["S!B6"]]).toEqual(["1003", "112"]);
});

it("a figure that is set as text among figures is a number, and a new chart is printed", async () => {
  const file = workbook(
    {
      S: [
        ["k", "v"],
        ["a", 1],
        ["b", 2],
        ["All", "=SUM(B2:B3)"],
      ],
    },
    { "_xlnm.Print_Area": "S!$A$1:$B$4" },
  );
  const { cells, part } = await edited(
    file,
    { op: "set", at: "B2", value: "1,500" },
    { op: "insert", chart: { kind: "pie", data: "A1:B4" } },
  );
  expect([cells["S!B4"], part("workbook")]).toEqual(["1502", expect.stringContaining("S!$A$1:$L$18")]);
});
