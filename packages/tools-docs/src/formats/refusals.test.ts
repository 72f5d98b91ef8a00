import { createRequire } from "node:module";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isDocumentError } from "../document-error.js";
import { documentSchema } from "../model/document.js";
import { toHtml } from "../render/html-page.js";
import { toMarkdown } from "../render/markdown.js";
import {
  CHART,
  docxParts,
  para,
  pdf,
  pptxParts,
  rels,
  shape,
  sheetData,
  xlsxParts,
  zip,
} from "../testing/files.fixture.js";
import { readDocument } from "./read-document.js";
import { explained } from "./unreadable.js";

const compound = (stream) => Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);
const WORD = zip(docxParts(para("Hello")));
const withBody = (xml) => zip({ ...docxParts(""), "word/document.xml": xml });

/** The zip's directory claims another unpacked size for its last part. */
function claiming(file, size) {
  const copy = Buffer.from(file);
  copy.writeUInt32LE(size, copy.lastIndexOf("PK\x01\x02") + 24);
  return copy;
}

test.each([
  ["a password", compound("EncryptedPackage"), "locked", /password/],
  ["company DRM", Buffer.from("SCDSA004...."), "locked", /DRM/],
  ["an image", Buffer.from("89504e470d0a1a0a", "hex"), "unsupported", /image/],
  ["an archive", zip({ "a.txt": "a" }), "unsupported", /zip archive/],
  ["an empty file", Buffer.alloc(0), "damaged", /empty/],
  ["a cut-off download", WORD.subarray(0, 200), "damaged", /cut-off/],
  ["a broken PDF", Buffer.from("%PDF-1.7 nothing"), "damaged", /another copy/],
  [
    "an external entity",
    withBody('<!DOCTYPE d [<!ENTITY x SYSTEM "secret.txt">]><document><body>&x;</body></document>'),
    "damaged",
    /entity/,
  ],
  ["deep nesting", withBody(`<document>${"<a>".repeat(300)}`), "too_large", /nests/],
  ["deep HTML", Buffer.from(`<html>${"<div>".repeat(6000)}`), "too_large", /nests/],
  ["huge spans", Buffer.from(`<table>${"<tr><td colspan=1000 rowspan=1000>".repeat(1000)}`), "too_large", /cells/],
  ["a zip that unpacks to 4 GB", claiming(WORD, 4e9), "too_large", /unpacks/],
  ["a zip bomb", claiming(WORD, 1e8), "too_large", /times its size/],
  ["a zip that understates its size", claiming(WORD, 10), "damaged", /larger than it declares/],
])("%s is named as the cause", async (_, data, kind, message) => {
  await expect(readDocument(data, { name: "a.docx" })).rejects.toMatchObject({
    kind,
    message: expect.stringMatching(message),
  });
});

test.each([
  ["a.pdf", WORD, "a Word document"],
  ["a.xls", Buffer.from("<table><tr><td>Hello</table>"), "HTML"],
  ["a.xlsx", Buffer.from("Hello,b\n1,2\n"), "CSV"],
  ["a.docx", Buffer.from("Hello"), "plain text"],
])("a misnamed %s is read as what it is, with a warning", async (name, data, format) => {
  const document = await readDocument(data, { name });
  expect(toMarkdown(document)).toContain("Hello");
  expect(document.warnings).toEqual([expect.stringMatching(`misnamed.*but ${format}`)]);
});

test.each(["~$보고서.docx", "C:\\문서\\~$a.xlsx"])("Office's marker %s is not taken for the document", async (name) => {
  await expect(readDocument(Buffer.from("\x05Admin".padEnd(162)), { name })).rejects.toThrow("beside an open document");
  expect(toMarkdown(await readDocument(WORD, { name }))).toContain("Hello");
});

test("a reader that is not installed is not blamed on the file", async () => {
  const load = async () => createRequire(import.meta.url)("./no-such-reader.js");
  const error = await load().catch(explained);
  expect(isDocumentError(error)).toBe(false);
  expect(error.message).toMatch(/no-such-reader.*not at fault/s);
});

test("a cancelled read rejects with the signal's reason", async () => {
  await expect(readDocument(WORD, { signal: AbortSignal.abort(new Error("Stop")) })).rejects.toThrow(/^Stop$/);
});

const PACKAGES = {
  docx: docxParts(
    `${para("a", '<w:numPr><w:ilvl w:val="1"/><w:numId w:val="1"/></w:numPr><w:outlineLvl w:val="2"/>')}<w:tbl><w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/><w:vMerge w:val="1"/></w:tcPr>${para('<w:r><w:sym w:char="41"/><w:footnoteReference w:id="1"/></w:r>')}</w:tc></w:tr></w:tbl>`,
    {
      numbering:
        '<abstractNum abstractNumId="1"><lvl ilvl="1"><start val="1"/><numFmt val="lowerLetter"/><lvlText val="%2"/></lvl></abstractNum><num numId="1"><abstractNumId val="1"/></num>',
      footnotes: `<w:footnote w:id="1">${para('<w:r><w:footnoteReference w:id="1"/></w:r>')}</w:footnote>`,
    },
  ),
  xlsx: xlsxParts({
    sheets: {
      S: `${sheetData([["a", 1]])}<row r="5"><c r="B5" s="1"><v>1</v></c><c t="s"><v>0</v></c><c t="d"><v>2024-01-01</v></c></row><mergeCell ref="A1:B2"/>`,
    },
    strings: "<si><t>x</t></si>",
    formats: ["yyyy-mm-dd"],
  }),
  pptx: {
    ...pptxParts(`${shape("a", "body")}<p:graphicFrame><c:chart r:id="c"/></p:graphicFrame>`),
    "ppt/_rels/slide1.xml.rels": rels({ c: "chart c.xml" }),
    "ppt/c.xml": CHART,
  },
  hwpx: {
    "Contents/section0.xml":
      '<sec><p><run><tbl><tr><tc><cellSpan colSpan="2" rowSpan="1"/></tc></tr></tbl><t>a</t></run></p></sec>',
  },
};
const FILES = {
  ...Object.fromEntries(Object.entries(PACKAGES).map(([extension, parts]) => [extension, zip(parts, 0)])),
  pdf: pdf(
    [
      [
        ["a", 72, 100],
        ["b", 200, 100],
        ["c", 72, 120],
        ["d", 200, 120],
      ],
    ],
    { bookmarks: [["a", 1]] },
  ),
  csv: Buffer.from('t\n\na;b\n"1\n2";3\n'),
  html: Buffer.from("<ol start=2><li>a<table><tr><td rowspan=2>b</table></ol>"),
  bib: Buffer.from('@article{k, title={A {\\"o} $x^2$}, author={A and B}}'),
  ris: Buffer.from("TY  - JOUR\nTI  - a\nER  -\n"),
};
const RUNS = { seed: 5, numRuns: Number(process.env.KEELSON_FUZZ_RUNS ?? 60) };

async function expectDocumentOrRefusal(data, name) {
  const document = await readDocument(data, { name }).catch((error) => {
    expect(isDocumentError(error)).toBe(true);
    // A fault of the reader's own would also be reported as damage.
    expect(error.message).not.toMatch(
      /Cannot read prop|is not a function|not iterable|call stack|Invalid (array|string)/,
    );
  });
  if (!document) return;
  documentSchema.parse(document);
  expect(toMarkdown(document).length + toHtml(document).length).toBeLessThan(100_000);
}

test.each(Object.keys(FILES))("changed bytes in a .%s give a document or a clear error", async (extension) => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(edits, fc.option(fc.nat(), { freq: 2 }), async (changes, end) => {
    const data = Buffer.from(FILES[extension]);
    for (const [at, byte] of changes) data[at % data.length] = byte;
    await expectDocumentOrRefusal(data.subarray(0, end === null ? undefined : end % data.length), `a.${extension}`);
  });
  await fc.assert(property, RUNS);
});

test.each(Object.keys(PACKAGES))("odd values in a .%s give a document or a clear error", async (extension) => {
  const odd = fc.constantFrom(
    "",
    "-1",
    "0",
    "1.5",
    "1e308",
    "99999999999",
    "NaN",
    "constructor",
    "ZZZZ9",
    "A1:XFD1048576",
  );
  const property = fc.asyncProperty(fc.infiniteStream(fc.tuple(fc.nat(5), odd)), async (choices) => {
    const change = (value) => {
      const [roll, other] = choices.next().value;
      return roll === 0 ? other : value;
    };
    const parts = Object.entries(PACKAGES[extension]).map(([name, xml]) => [
      name,
      name.endsWith(".rels") ? xml : xml.replace(/(?<==")[^"]*(?=")|(?<=>)[^<]+(?=<)/g, change),
    ]);
    await expectDocumentOrRefusal(zip(Object.fromEntries(parts)), `a.${extension}`);
  });
  await fc.assert(property, RUNS);
});
