import { expect, test } from "vitest";
import { docxParts, markdownOf, para, sheetData, xlsxParts, zip } from "../testing/files.fixture.js";
import { folderWith } from "../testing/read-tools.fixture.js";

const count = (length, make) => Array.from({ length }, (_, at) => make(at));
const REPORT = zip(
  docxParts(
    count(
      6,
      (at) =>
        para(`Chapter ${at}`, '<w:outlineLvl w:val="0"/>') +
        count(30, (line) => para(`문단 ${at}.${line} 끝`)).join(""),
    ).join(""),
  ),
);
const BOOK = zip(
  xlsxParts({
    sheets: {
      Big: `<dimension ref="A1:B1201"/>${sheetData([["id", "name"], ...count(1200, (at) => [at, `row${at};`])])}`,
      Small: sheetData([["last"]]),
    },
  }),
);

/** Follows each piece's own advice to the end. */
async function pieces(folder, input) {
  const all = [];
  for (let offset = 0; !Number.isNaN(offset); offset = Number(/again with offset (\d+)/.exec(all.at(-1))?.[1])) {
    all.push((await folder.call("document_read", { ...input, offset })).text);
  }
  return all;
}

test("a short document comes whole, with nothing around it", async () => {
  expect((await folderWith({ "a.docx": REPORT }).call("document_read", { path: "a.docx" })).text).toBe(
    await markdownOf(REPORT),
  );
});

test.each([400, 777, 1500])("pieces of %i characters hold every paragraph once", async (max_chars) => {
  const all = await pieces(folderWith({ "a.docx": REPORT }), { path: "a.docx", max_chars });
  expect(all.join("\n").match(/문단 .* 끝/g)).toEqual((await markdownOf(REPORT)).match(/문단 .* 끝/g));
  expect(Math.max(...all.map(({ length }) => length))).toBeLessThanOrEqual(max_chars);
  expect(all.at(-1)).toContain("[End of the document.]");
});

test("the outline's offsets lead to its headings", async () => {
  const { call } = folderWith({ "a.docx": REPORT });
  const first = await call("document_read", { path: "a.docx", max_chars: 1000 });
  const offset = Number(/- Chapter 5 \(offset (\d+)\)/.exec(first.text)[1]);
  expect((await call("document_read", { path: "a.docx", offset })).text).toMatch(/^# Chapter 5\n/);
  expect((await call("document_read", { path: "a.docx", offset: 1e6 })).text).toContain("ends at offset");
});

test("a long sheet lists all sheets first, and repeats its head in each piece", async () => {
  const all = await pieces(folderWith({ "a.xlsx": BOOK }), { path: "a.xlsx", max_chars: 5000 });
  expect(all[0]).toMatch(/^Outline:\n- Sheet: Big \(A1:B1201\)\n- Sheet: Small\n/);
  for (const piece of all.slice(1))
    expect(piece).toMatch(/^\| \| A \| B \|\n\|-\|-\|-\|\n\| 1 \| id \| name \|\n\| \d{3}/);
  expect(all.join("").match(/row\d+;/g)).toEqual(count(1200, (at) => `row${at};`));
  expect(all.at(-1)).toContain("| 1 | last |");
});

test("a cut never splits a character", async () => {
  const all = await pieces(folderWith({ "a.txt": "😀".repeat(500) }), { path: "a.txt", max_chars: 401 });
  expect(all.join("").match(/😀/gu)).toHaveLength(500);
});

test("a small window gets small pieces", async () => {
  const { text } = await folderWith({ "a.xlsx": BOOK }, { contextWindow: 8000 }).call("document_read", {
    path: "a.xlsx",
  });
  expect(text.length).toBeLessThanOrEqual(4800);
});

test("a missing file is an error for the model, and an option that does not apply is mentioned", async () => {
  const { call } = folderWith({ "a.docx": REPORT });
  expect(await call("document_read", { path: "b.docx" })).toMatchObject({
    isError: true,
    text: expect.stringContaining("does not exist"),
  });
  expect((await call("document_read", { path: "a.docx", pages: "2" })).text).toContain('"pages" was ignored');
});
