import { expect, it } from "vitest";
import { CONTRACT, cell, field, PARTS, paragraph, row, run, table } from "../docx/edit/contract.fixture.js";
import { createXlsx, editDocument, reviewDocument } from "../library.js";
import { rawDocx } from "../testing/parts.fixture.js";

const messagesOf = async (source) => (await reviewDocument(source)).map(({ message }) => message);

it("finds formula errors, with their cells", async () => {
  const { data } = await createXlsx([{ name: "S", header: false, rows: [[0, { formula: "1/A1" }, "#1 seller"]] }]);
  expect(await reviewDocument(data)).toEqual([
    { kind: "formula_error", where: 'Sheet "S"', message: "#DIV/0! in B1 (=1/A1)." },
  ]);
});

it("finds empty items, unfilled fields and references to nothing in a Word file", async () => {
  const numbered = '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>';
  const control = `<w:sdt><w:sdtPr><w:alias w:val="성명"/><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${run("클릭")}</w:sdtContent></w:sdt>`;
  const body = [
    paragraph(numbered, "One"),
    paragraph(numbered),
    table(2, row(cell(paragraph(numbered)), "A counted row")),
    paragraph(control, field("MERGEFIELD City", "«City»")),
    paragraph("See ", field("REF _Ref9 \\r", "2")),
  ];
  expect(await messagesOf(rawDocx(body.join(""), PARTS))).toEqual([
    "Item 2. has a number but no text.",
    'The form field "성명" is not filled in.',
    "The merge field City is not filled in.",
    'A cross-reference in "See 2" leads to text that no longer exists.',
  ]);
  expect(await messagesOf(CONTRACT)).toEqual([]);
});

it("tells of tracked changes and comments", async () => {
  const edits = [
    { find: "12", replace: "24" },
    { op: "comment", at: "Term", text: "Why?" },
  ];
  const { data } = await editDocument(CONTRACT, edits, { trackChanges: true });
  expect(await messagesOf(data)).toEqual([
    "It still has tracked changes and 1 comment, which whoever gets it will see.",
  ]);
});

it("finds an empty item in Markdown", async () => {
  expect(await messagesOf("1. a\n2.\n3. c")).toEqual(["Item 2 of a list has no text."]);
});
