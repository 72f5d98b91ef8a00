import { expect, it } from "vitest";
import { readDocument } from "../../formats/read-document.js";
import { createXlsx, editDocument } from "../../library.js";
import { changedParts, rawXlsx } from "../../testing/parts.fixture.js";
import { shownIn, valuesIn } from "../../testing/read-back.fixture.js";
import { ENGLISH_WORKBOOK } from "../../testing/samples.fixture.js";
import { partText } from "../../testing/tools.fixture.js";
import { ooxmlProblems } from "../../testing/validate.fixture.js";

const SHEET = "xl/worksheets/sheet1.xml";
const cell = (address, value, formula = "") => `<c r="${address}">${formula}<v>${value}</v></c>`;
const rows = (...all) =>
  `<sheetData>${all.map((cells, at) => `<row r="${at + 1}">${cells.join("")}</row>`).join("")}</sheetData>`;
const set = async (file, address, value) => (await editDocument(file, [{ cell: address, value }])).data;

it("sets cells in their own formats, computes what depends on them, and touches only that sheet and its chart", async () => {
  const { data: before } = await createXlsx([...ENGLISH_WORKBOOK, { name: "Other", rows: [[{ formula: "1+1" }]] }]);
  const edits = [
    { sheet: "revenue by region", cell: "c3", value: 3440 },
    { cell: "E3", value: "2026-12-01" },
    { cell: "F3", value: "=1+1 <&>" },
  ];
  const { data } = await editDocument(before, edits);
  const shown = await shownIn(data);
  expect(shown[2]).toEqual(["Americas", "1,720", "3,440", "100.0%", "2026-12-01", "=1+1 <&>"]);
  expect(shown[7]).toEqual(["Total", "4,930", "7,035"]);
  expect(changedParts(before, data)).toEqual(["xl/charts/chart1.xml", SHEET]);
});

it("says when text looks like a number", async () => {
  const { warnings } = await editDocument(rawXlsx({ S: "<sheetData/>" }), [{ cell: "A1", value: "1,200" }]);
  expect(warnings).toEqual([expect.stringContaining('edits[0].value: "1,200" was kept as text')]);
});

it("follows formulas through other sheets and defined names", async () => {
  const sheets = {
    In: rows([cell("A1", 1)]),
    Out: rows([cell("A1", 3, "<f>B1+1</f>"), cell("B1", 2, "<f>Doubled</f>")]),
  };
  const file = rawXlsx(sheets, {
    names: '<definedName name="Rate">In!$A$1</definedName><definedName name="Doubled">Rate+Rate</definedName>',
  });
  expect(await valuesIn(await set(file, "A1", 10), 1)).toEqual([[21, 20]]);
});

it("clears a result that it cannot compute, and keeps one that the edit does not affect", async () => {
  const unknown = (address, input) => cell(address, 7, `<f>BESSELJ(${input},1)</f>`);
  const file = rawXlsx({
    S: rows([cell("A1", 1), unknown("B1", "A1"), cell("C1", 8, "<f>B1+1</f>"), unknown("D1", "Z9")]),
  });
  const { data, warnings } = await editDocument(file, [{ cell: "A1", value: 2 }]);
  expect((await partText(data, SHEET)).match(/<v>\d<\/v>/g)).toEqual(["<v>2</v>", "<v>7</v>"]);
  expect(await partText(data, "xl/workbook.xml")).toContain('fullCalcOnLoad="1"');
  expect(warnings).toEqual([expect.stringContaining("S!B1 (BESSELJ)")]);
});

it("computes every cell of an array formula whose input changed", async () => {
  const file = rawXlsx({
    S: rows([cell("A1", 1), cell("B1", 2, '<f t="array" ref="B1:B2">A1:A2*2</f>')], [cell("A2", 3), cell("B2", 6)]),
  });
  expect((await valuesIn(await set(file, "A2", 4))).flat()).toEqual([1, 2, 4, 8]);
  await expect(set(file, "B2", 1)).rejects.toThrow("part of an array formula that starts at B1");
});

it("keeps a shared formula when its first cell is overwritten, and drops the calculation chain", async () => {
  const first = [cell("A1", 1), cell("B1", 2, '<f t="shared" ref="B1:B2" si="0">A1*2</f>')];
  const second = [cell("A2", 3), cell("B2", 6, '<f t="shared" si="0"/>')];
  const file = rawXlsx({ S: rows(first, second) }, { chain: '<c r="B1" i="1"/><c r="B2"/>' });
  expect(await valuesIn(await set(file, "A2", 5))).toEqual([
    [1, 2],
    [5, 10],
  ]);

  const data = await set(file, "B1", "gone");
  expect(await partText(data, SHEET)).toContain("<f>A2*2</f><v>6</v>");
  expect(changedParts(file, data)).toContain("xl/calcChain.xml");
  expect(await ooxmlProblems(data, "xlsx")).toEqual([]);
});

it("adds rows and cells in order, also to empty ones", async () => {
  const file = rawXlsx({
    S: `<dimension ref="B2"/><sheetData><row r="2" spans="2:2">${cell("B2", 1)}</row><row r="4"/></sheetData>`,
    T: "<sheetData/>",
  });
  const edits = ["C5", "A5", "C2", "A2", "B4", "A3", "A1"].map((address) => ({ cell: address, value: true }));
  const { data } = await editDocument(file, [
    ...edits,
    { sheet: "T", cell: "A1", value: { formula: "=COUNTA(S!A:C)" } },
  ]);
  const sheet = await partText(data, SHEET);
  expect(sheet.match(/(?<= r(ef)?=")[\w:]+/g).join(" ")).toBe("A1:C5 1 A1 2 A2 B2 C2 3 A3 4 B4 5 A5 C5");
  expect(await valuesIn(data, 1)).toEqual([[8]]);
});

it.each([
  [{ sheet: "Nope", cell: "A1" }, /edits\[0\]\.sheet: .*The sheets are "Revenue by region"/],
  [{ cell: "A0" }, /edits\[0\]\.cell/],
  [{ cell: "A1:B2" }, /edits\[0\]\.cell/],
  [{ cell: "B1" }, /merged range\. Set A1/],
  [{ cell: "A9", value: { formula: "SUM(" } }, /edits\[0\]\.value/],
  [{ cell: "A9", value: "x".repeat(40_000) }, /edits\[0\]\.value/],
])("names the field that is wrong (%#)", async (edit, message) => {
  await expect(editDocument((await createXlsx(ENGLISH_WORKBOOK)).data, [{ value: 1, ...edit }])).rejects.toThrow(
    message,
  );
});

it("a chart reads back with the cells as they were set", async () => {
  const rows = [
    ["k", "v"],
    ["a", 1],
    ["b", { formula: "B2*2" }],
  ];
  const before = await createXlsx([{ name: "Q 1", rows, charts: [{ kind: "bar" }] }]);
  const edits = [
    { cell: "B2", value: 4000 },
    { cell: "A3", value: "c" },
    { cell: "B1", value: "w" },
  ];
  const [sheet] = (await readDocument((await editDocument(before.data, edits)).data)).blocks;
  expect(sheet.blocks).toMatchObject([{ categories: ["a", "c"], series: [{ name: "w", values: [4000, 8000] }] }]);
});
