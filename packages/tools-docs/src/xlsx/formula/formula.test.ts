import { expect, it } from "vitest";
import { createXlsx } from "../../library.js";
import { valuesIn } from "../../testing/read-back.fixture.js";
import { partText } from "../../testing/tools.fixture.js";
import { CASE_SHEETS, CASES } from "./cases.fixture.js";

const book = (...rows) => createXlsx([{ name: "S", header: false, rows }]);
const SHEET = "xl/worksheets/sheet1.xml";

it("stores each formula's result", async () => {
  const { data, warnings } = await createXlsx(CASE_SHEETS);
  const values = await valuesIn(data);
  expect(CASES.map(([formula], row) => [formula, values[row]?.[0] ?? ""])).toEqual(CASES);
  expect(warnings).toEqual([expect.stringMatching(/give an error: Cases!A\d+ \(#DIV\/0!\)/)]);
});

it("stores newer functions under their prefix, and arrays as array formulas", async () => {
  const { data } = await book([1, 2, { formula: '=xlookup(2,A1:B1,A1:B1)&"ifs("' }, { formula: "SUM(A1:B1*2)" }]);
  const sheet = await partText(data, SHEET);
  expect(sheet).toContain("<f>_xlfn.XLOOKUP(2,A1:B1,A1:B1)&amp;&quot;ifs(&quot;</f><v>2ifs(</v>");
  expect(sheet).toContain('<f t="array" ref="D1">SUM(A1:B1*2)</f><v>6</v>');
});

it("leaves no guess where it does not know a function, even under IFERROR", async () => {
  const { data, warnings } = await book([{ formula: "BESSELJ(1,2)" }, { formula: "IFERROR(A1,0)" }]);
  expect(await partText(data, SHEET)).not.toContain("<v>");
  expect(warnings).toEqual([expect.stringMatching(/could not be computed.*S!A1 \(BESSELJ\), S!B1/)]);
});

it.each([
  ["XLOOKUP(25,A1:C1,A2:C2,,1)&XLOOKUP(25,A1:C1,A2:C2,,-1)&XLOOKUP(9,A1:C1,A2:C2,0)", "ab0"],
  ['XMATCH("A",A2:C2,0,-1)&XMATCH("b*",A2:C2,2)', "32"],
  ['SUM(FILTER(A1:C1,A2:C2="a"))&COUNTA(UNIQUE(A2:C2,TRUE))&SUM(SEQUENCE(3))', "4026"],
  ["INDEX(SORT(TRANSPOSE(A1:C2),1,-1),1,1)", 30],
])("computes %s, which LibreOffice 7 lacks", async (formula, result) => {
  const { data } = await book([10, 20, 30], ["a", "b", "a"], [{ formula }]);
  expect((await valuesIn(data))[2]).toEqual([result]);
});

it("follows a long chain in either direction", async () => {
  const rows = Array.from({ length: 5000 }, (_, at) => [{ formula: `A${at + 2}+1` }]);
  expect((await valuesIn((await book(...rows)).data))[0]).toEqual([5000]);
});

it.each([
  ["SUM(A1", /rows\[0\]\[1\].*cannot be read/],
  ["SUM(1;2)", /commas between arguments/],
  ["1+ROUND(A1)", /ROUND, which takes 2 arguments, with 1/],
  ["Other!A1", /the sheet "Other", but the sheets are S/],
  ["SUM(A1:B1)", /rows\[0\]\[1\].*depends on its own result/],
  ['WEBSERVICE("x")', /reaches outside/],
  ["cmd|'x'!A1", /cannot be read/],
  ["[other.xlsx]S!A1", /another workbook/],
])("refuses %s", async (formula, message) => {
  await expect(book([1, { formula }])).rejects.toThrow(message);
});
