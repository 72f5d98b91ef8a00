// The files in fixtures/ are our own. LibreOffice saved them, and rhwp the Hangul one.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { isDocumentError, readDocument } from "../index.js";
import { docxParts, markdownOf, para, pptxParts, shape, sheetData, xlsxParts, zip } from "../testing/files.fixture.js";
import { desk } from "../testing/tools.fixture.js";
import { eml, msg } from "./mail.fixture.js";

const sample = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const read = (name, options?) => markdownOf(sample(name), { name, ...options });

test.each(["lease.doc", "lease.rtf", "lease.odt"])("%s keeps its headings, marks, numbers and table", async (name) => {
  const text = await read(name);
  expect(text).toContain("# 임대 계약\n\nFee ~~400~~ 450 € per m<sup>2</sup> <span hidden>floor 380</span>[");
  expect(text).toContain(
    "(a) First\n- (b) 둘째\n\n| Item | Qty | Sum |\n|-|-|-|\n| 녹차 | | 1,200 |\n| All | ← | 1,200 |\n\nEnd",
  );
  expect(text).toContain("Before tax");
});

test.each(["sales.xls", "sales.ods"])("%s keeps its formats, formulas and what it hides", async (name) => {
  const text = await read(name, { formulas: true });
  expect(text).toContain("| 2 | 서울 | 2024-01-15 | 12.5% | 1,200 | 7 |\n| 3 | Old | | | ~~400~~ | |");
  expect(text).toMatch(/\{=SUM\(D2:D3\)\}.*A4:C4.*Hidden columns: E.*Comment A2: Checked.*Pay \(hidden\)/s);
  const { call } = await desk({ [name]: sample(name) });
  const query = { path: name, group_by: ["month(Day)"], aggregate: [{ op: "sum", column: "Amount" }] };
  expect((await call("data_pivot", query)).text).toMatch(/2024-01 \| 1200.456 .*All rows \| 1600.456 /s);
});

test.each(["marks.xls", "marks.ods"])("%s keeps the marks inside a cell, in a CSV too", async (name) => {
  expect(await read(name)).toMatch(/10<sup>3<\/sup> \| ~~500~~450/);
  const { call, text } = await desk({ [name]: sample(name) });
  expect((await call("format_convert", { path: name, output: "a.csv" })).text).toContain("The source strikes out");
  expect(await text("a.csv")).toContain("10³,~~500~~450");
});

test("a mail that is cut off is refused", async () => {
  await expect(readDocument(eml({ "a.csv": "k,v" }).subarray(0, -12), { name: "a.eml" })).rejects.toThrow("cut off");
});

test("an OpenDocument deck and a Hangul file are read", async () => {
  expect(await read("deck.odp")).toBe(
    "## Slide 1: 제안\n\n- One\n- Two\n\n> Notes: Floor price\n\n## Slide 2 (hidden): Backup\n\nSpare",
  );
  expect(await read("notice.hwp")).toBe("항만 안내 2024");
});

test("hidden text of an older format stays out of a conversion", async () => {
  const { call, text } = await desk({ "a.rtf": sample("lease.rtf") });
  await call("format_convert", { path: "a.rtf", output: "a.txt" });
  expect(await text("a.txt")).toMatch(/~~400~~ 450 € per m²\[1\]/);
});

test("RTF text is decoded by the code page of its font", async () => {
  const rtf = String.raw`{\rtf1\ansi{\fonttbl{\f0\fcharset0 A;}{\f1\fcharset129 B;}}\f0 caf\'e9 {\f1 \'c7\'d1}\uc2\u-20992\'b1\'db!}`;
  expect(await markdownOf(rtf)).toBe("café 한글!");
});

test("a mail lists its attachments, which can be read in turn", async () => {
  const { call } = await desk({ "a.eml": eml({ "전달.eml": eml({ "계약.odt": sample("lease.odt") }) }) });
  const text = async (attachment?) => (await call("document_read", { path: "a.eml", attachment })).text;
  expect(await text()).toMatch(/^# 계약 검토\n\nFrom: Kim.*납기는 ~~10월~~ 11월.*1\. 전달.eml/s);
  expect(await text("1/계약.odt")).toContain("# 임대 계약");
  expect(await text("x")).toContain('Use one of: "전달.eml"');
});

test.each([true, false])("an Outlook message is read, Unicode: %s", async (isUnicode) => {
  expect(await markdownOf(msg(isUnicode))).toMatch(/^# 계약 검토\n\nFrom: 김철수.*To: Lee.*납기는 11월.*단가.csv/s);
  expect(await markdownOf(msg(isUnicode), { attachment: "단가.csv" })).toContain("| Tea | 7 |");
});

test("a sheet marks struck-out and raised text, and a raised digit is no digit of a number", async () => {
  const strings =
    '<si><r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r><r><rPr><strike/></rPr><t> old</t></r></si>';
  const data = zip(xlsxParts({ strings, sheets: { S: sheetData([[0]]).replace("<c>", '<c t="s">') } }));
  expect(await markdownOf(data)).toContain("10<sup>3</sup> ~~old~~");
  expect((await readDocument(data)).blocks[0].rows[0].cells[0].value).toBe("10³~~ old~~");
});

test("a Word file shows the parts that were put into it whole, and its ruby text", async () => {
  const ruby =
    "<w:r><w:ruby><w:rt><w:r><w:t>かん</w:t></w:r></w:rt><w:rubyBase><w:r><w:t>漢</w:t></w:r></w:rubyBase></w:ruby></w:r>";
  const parts = docxParts(`${para(ruby)}<w:altChunk r:id="aFChunk"/>`, { aFChunk: "" });
  expect(await markdownOf(zip({ ...parts, "word/aFChunk.xml": String.raw`{\rtf1 Inside}` }))).toBe(
    "漢(かん)\n\nInside",
  );
});

test("hidden text is marked on a slide and on a web page", async () => {
  const deck = zip(pptxParts(shape("Floor").replace("<p:nvPr>", '<p:cNvPr hidden="1"/><p:nvPr>')));
  expect(await markdownOf(deck)).toContain("<span hidden>Floor</span>");
  expect(await markdownOf('<html><p>Fee <i style="display:none">380</i>')).toBe("Fee <span hidden>*380*</span>");
});

test("a sheet that repeats a row a million times over is refused", async () => {
  const parts = unzipSync(sample("sales.ods"));
  const content = strFromU8(parts["content.xml"]).replace(
    "<table:table-row ",
    '<table:table-row table:number-rows-repeated="9000000" ',
  );
  await expect(readDocument(zipSync({ ...parts, "content.xml": strToU8(content) }))).rejects.toMatchObject({
    kind: "too_large",
  });
});

/** Changes to a zip's bytes would only break its packing, so its main part is changed instead. */
function mutated(data, changes, cut) {
  const parts = data[0] === 0x50 ? unzipSync(data) : undefined;
  const bytes = Uint8Array.from(parts?.["content.xml"] ?? data);
  for (const [place, value] of changes) bytes[place % bytes.length] = value;
  const changed = bytes.subarray(0, cut ? changes[0][0] % bytes.length : undefined);
  return parts ? zipSync({ ...parts, "content.xml": changed }) : changed;
}

// The parsers of binary formats run under a cap on time and memory, past which the file counts as damaged.
test.each([
  ...["lease.doc", "sales.xls", "notice.hwp"].map((name) => [name, sample(name), 4]),
  ...["lease.rtf", "lease.odt", "sales.ods", "deck.odp"].map((name) => [name, sample(name), 30]),
  ["a.msg", msg(true), 4],
  ["a.eml", eml({ "a.csv": "k,v" }), 30],
])("a damaged %s is read or refused with its cause", { timeout: 3_600_000 }, async (name, data, runs) => {
  const change = fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(0, 1, 0x39, 0x7f, 0xfe, 0xff));
  await fc.assert(
    fc.asyncProperty(
      fc.array(change, { minLength: 1, maxLength: 40, size: "max" }),
      fc.nat(5),
      async (changes, cut) => {
        const outcome = await markdownOf(mutated(data, changes, cut === 3), { name }).catch((error) => error);
        expect(typeof outcome === "string" ? outcome.length < 100_000 : isDocumentError(outcome)).toBe(true);
      },
    ),
    { seed: 1, numRuns: Number(process.env.KEELSON_FUZZ_RUNS ?? runs), endOnFailure: true },
  );
});
