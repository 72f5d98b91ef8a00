import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { rawXlsx } from "../../../testing/parts.fixture.js";
import { edited } from "../workbook.fixture.js";

const PART = "xl/worksheets/sheet1.xml";
const ROWS = '<row r="1"><c r="A1"><v>1</v></c></row><row r="2"><c r="A2"><f>A1*2</f><v>2</v></c></row>';

function respelled(change, rows = ROWS) {
  const parts = unzipSync(rawXlsx({ S: `<sheetData>${rows}</sheetData>` }));
  const text = change(strFromU8(parts[PART]));
  return zipSync({ ...parts, [PART]: typeof text === "string" ? strToU8(text) : text }, { level: 0 });
}

it.each([
  ["prefixes", (text) => text.replace(/<(\/?)/g, "<$1x:").replace("xmlns=", "xmlns:x=")],
  ["no addresses", (text) => text.replace(/ r="\w+"/g, "")],
  ["single quotes, indents and CRLF", (text) => text.replaceAll('"', "'").replace(/></g, ">\r\n  <")],
  [
    "a comment and CDATA",
    (text) => text.replace("A1*2", "<![CDATA[A1*2]]>").replace("<row", '<!-- <row r="9"> --><row'),
  ],
  ["UTF-16", (text) => Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${text}`, "utf16le")],
])("edits a sheet that is written with %s", async (_, change) => {
  const { cells } = await edited(
    respelled(change),
    { cell: "A1", value: 21 },
    { op: "insert", before: "1:1", rows: [["한"]] },
  );
  expect(cells).toEqual({ "S!A1": "한", "S!A2": "21", "S!A3": "42", "=S!A3": "A2*2" });
});

it("refuses a sheet that is cut off", async () => {
  await expect(
    edited(
      respelled((text) => text.slice(0, -40)),
      { cell: "A1", value: 2 },
    ),
  ).rejects.toThrow("cut off");
});

it("gives back every other row of a sheet that is so large that it is held packed", async () => {
  const row = (r) => `<row r="${r}" note="${"가".repeat(2000)}"><c r="A${r}"><v>${r}</v></c></row>`;
  const rows = Array.from({ length: 3000 }, (_, at) => row(at + 1)).join("");
  const { part, changes } = await edited(
    respelled((text) => text, rows),
    { cell: "B3001", value: { formula: "SUM(A:A)" } },
  );
  expect([part("worksheets/sheet1").includes(rows), changes]).toEqual([true, ["S!B3001: 4501500"]]);
});
