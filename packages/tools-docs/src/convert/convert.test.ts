import { PDFDocument, PDFName } from "@cantoo/pdf-lib";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { createChart, createPptx, createXlsx } from "../index.js";
import { docxParts, markdownOf, pdf, zip } from "../testing/files.fixture.js";
import { desk } from "../testing/tools.fixture.js";
import { ooxmlProblems } from "../testing/validate.fixture.js";

const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const PICTURE = await createChart(
  { kind: "bar", categories: ["a"], series: [{ name: "s", values: [1] }] },
  { format: "png" },
);

function patched(data, part, change) {
  const parts = unzipSync(data);
  return zipSync({ ...parts, [part]: strToU8(change(strFromU8(parts[part]))) });
}
const everyPart = (data) =>
  Object.values(unzipSync(data))
    .map((part) => strFromU8(part))
    .join();

async function workbook() {
  const rows = [
    ["Item", "SECRET cost", "Price"],
    ["Tea", 3, { formula: "B2*Rates!B2" }],
    ["SECRET item", 4, 9],
    ["Rice", 5, 11],
  ];
  const { data } = await createXlsx([
    { name: "Quote", rows, columns: [{}, { width: 21 }] },
    {
      name: "Rates",
      hidden: true,
      rows: [
        ["SECRET name", "Rate"],
        ["a", 2],
      ],
    },
  ]);
  return patched(data, "xl/worksheets/sheet1.xml", (xml) =>
    xml.replace('<col min="2"', '<col hidden="1" min="2"').replace('<row r="3"', '<row hidden="1" r="3"'),
  );
}

async function deck() {
  const image = { type: "image", alt: "", src: `data:image/png;base64,${Buffer.from(PICTURE).toString("base64")}` };
  const blocks = [
    { type: "slide", title: "Offer", notes: "SECRET floor", blocks: [image] },
    { type: "slide", title: "SECRET backup", hidden: true, blocks: [] },
    { type: "slide", title: "Terms", blocks: [] },
  ];
  return (await createPptx({ blocks })).data;
}

function letter() {
  const run = (text, format) => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
  const parts = docxParts("", { styles: "" });
  const runs = run("Dear", "") + run("SECRET", "<w:vanish/>") + run("SECRET", '<w:rStyle w:val="Aside"/>');
  return zip({
    ...parts,
    "word/document.xml": `<w:document ${W}><w:body><w:p>${runs}</w:p></w:body></w:document>`,
    "word/styles.xml": `<w:styles ${W}><w:style w:styleId="Aside"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>`,
  });
}

const SOURCES = { "a.xlsx": [workbook, "Rice"], "a.pptx": [deck, "Terms"], "a.docx": [letter, "Dear"] };

test.each([
  ...["csv", "docx", "html", "pptx", "xlsx"].map((to) => ["a.xlsx", to]),
  ...["md", "docx"].map((to) => ["a.pptx", to]),
  ["a.docx", "txt"],
])("what %s hides stays out of a .%s file, unless it is asked for", async (path, extension) => {
  const [make, shown] = SOURCES[path];
  const { call, bytes } = await desk({ [path]: await make() });
  const output = `out.${extension}`;
  const content = async (name = output) => markdownOf(await bytes(name), { name });
  expect((await call("format_convert", { path, output })).text).toMatch(/Left out: .*hidden.*include_hidden/);
  expect(await content()).toContain(shown);
  expect(await content()).not.toContain("SECRET");
  await call("format_convert", { path, output: `all-${output}`, include_hidden: true });
  expect(await content(`all-${output}`)).toContain("SECRET");
});

test("a hidden sheet is converted when it is named", async () => {
  const { call, text } = await desk({ "a.xlsx": await workbook() });
  await call("format_convert", { path: "a.xlsx", output: "a.csv", sheet: "Rates" });
  expect(await text("a.csv")).toContain("SECRET name");
});

test("one sheet of a workbook keeps its figures, and no trace of the rest", async () => {
  const { call, bytes } = await desk({ "a.xlsx": await workbook() });
  const { text } = await call("format_convert", { path: "a.xlsx", output: "b.xlsx", sheet: "quote" });
  expect(text).toContain("Formulas were replaced by their results");
  expect(await markdownOf(await bytes("b.xlsx"))).toMatch(/Tea \| 6 /);
  expect(everyPart(await bytes("b.xlsx"))).not.toMatch(/SECRET|Rates/);
  expect(await ooxmlProblems(await bytes("b.xlsx"), "xlsx")).toEqual([]);
});

test("a sheet that needs no other keeps its formulas and its chart", async () => {
  const sheet = {
    rows: [
      ["k", "v"],
      ["a", 1],
      ["b", 5],
    ],
    summary: "sum",
    charts: [{ kind: "bar" }],
  };
  const { data } = await createXlsx([
    { name: "One", ...sheet },
    { name: "R&D's", ...sheet },
  ]);
  const { call, bytes } = await desk({ "a.xlsx": data });
  await call("format_convert", { path: "a.xlsx", output: "b.xlsx", sheet: 2 });
  expect(await markdownOf(await bytes("b.xlsx"), { formulas: true })).toMatch(/^## Sheet: R.*SUM\(B2:B3\).*Bar chart/s);
});

test("some slides of a deck keep their picture, and no trace of the rest", async () => {
  const { call, bytes } = await desk({ "a.pptx": await deck() });
  await call("format_convert", { path: "a.pptx", output: "b.pptx", pages: "1-2" });
  const data = await bytes("b.pptx");
  expect(everyPart(data)).not.toMatch(/SECRET|Terms/);
  expect(Object.keys(unzipSync(data))).toContainEqual(expect.stringMatching(/media.*png/));
  expect(await ooxmlProblems(data, "pptx")).toEqual([]);
});

test("pages of a PDF keep their own picture, and not that of another page", async () => {
  const source = await PDFDocument.create();
  const [first, second] = [source.addPage(), source.addPage()];
  second.node.set(PDFName.of("Resources"), first.node.normalizedEntries().Resources);
  for (const page of [first, second]) page.drawImage(await source.embedPng(PICTURE));
  const { call, bytes } = await desk({
    "scan.pdf": await source.save(),
    "a.pdf": pdf([[["One", 72, 72]], [["Two", 72, 72]]]),
  });
  await call("format_convert", { path: "scan.pdf", output: "b.pdf", pages: 2 });
  const [page, other] = (await PDFDocument.load(await bytes("b.pdf"))).getPages();
  expect([page.node.normalizedEntries().XObject.keys().length, other]).toEqual([1, undefined]);
  await call("format_convert", { path: "a.pdf", output: "c.pdf", pages: 2 });
  expect(await markdownOf(await bytes("c.pdf"))).toMatch(/^[^O]*Two$/);
});

test("a CSV holds each value in full, and a code as it shows", async () => {
  const cells = [
    [100.456, "#,##0"],
    [0.12345, "0%"],
    [45306.5, "mmm-yy"],
    [4524, "00000"],
    [-5, "0;(0)"],
    [7, ";;;"],
  ];
  const { data } = await createXlsx([
    { name: "S", rows: [[..."abcdef"], cells.map(([value, format]) => ({ value, format }))] },
  ]);
  const { call, text } = await desk({ "a.xlsx": data });
  await call("format_convert", { path: "a.xlsx", output: "a.csv" });
  expect((await text("a.csv")).split("\r\n")[1]).toBe("100.456,12.345%,2024-01-15 12:00:00,04524,-5,");
});

test("a table with no text makes no sheet", async () => {
  const { call, bytes } = await desk({ "a.md": "| | |\n|-|-|\n| | |\n\n## Fees\n\n|a|b|\n|-|-|\n|x|1|" });
  await call("format_convert", { path: "a.md", output: "a.xlsx" });
  expect((await markdownOf(await bytes("a.xlsx"))).match(/Sheet: .*/g)).toEqual(["Sheet: Fees"]);
});
