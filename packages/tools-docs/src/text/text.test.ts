import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readDocument } from "../formats/read-document.js";
import { markdownOf } from "../testing/files.fixture.js";

const CLEAN = '품목,수량,비고\n사과,3,"서울, 부산"\n똠얌꿍,12,신메뉴\n';
const TABLE = "| 품목 | 수량 | 비고 |\n|-|-|-|\n| 사과 | 3 | 서울, 부산 |\n| 똠얌꿍 | 12 | 신메뉴 |";
const separated = (mark) => CLEAN.replace(/,(?! )/g, mark).replaceAll('"', "");

test.each(
  Object.entries({
    "as it should be": CLEAN,
    "with semicolons": separated(";"),
    "with tabs": separated("\t"),
    "with a sep= line": `sep=|\r\n${separated("|")}`,
    "with a space after each comma": CLEAN.replace(/,(?! )/g, ", "),
    "with a byte-order mark and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`,
    "with numbers kept as text for Excel": CLEAN.replace("3", '="3"').replace("12", '"=""12"""'),
    "with old Mac line ends": CLEAN.replaceAll("\n", "\r"),
    "with empty rows and columns": `\n${CLEAN.replaceAll("\n", ",,\n,,,,\n\n")}`,
    "in a Markdown fence": `\`\`\`csv\n${CLEAN}\`\`\`\n`,
    "in CP949": iconv.encode(CLEAN, "cp949"),
    "in UTF-16": iconv.encode(`\ufeff${separated("\t")}`, "utf-16le"),
    "in big-endian UTF-16": iconv.encode(`\ufeff${CLEAN}`, "utf-16be"),
  }),
)("CSV %s gives the same table", async (_, data) => {
  expect(await markdownOf(data, { name: "a.CSV" })).toBe(TABLE);
});

test.each([
  [`판매 현황\n\n${CLEAN}`, "판매 현황"],
  [`판매 현황,,\n작성일,2024-01-01,\n${CLEAN}`, "판매 현황\n\n작성일 2024-01-01"],
  [`상품,,기타\n${CLEAN}`, "상품 기타"],
  [`Sales, by item, 2024\n${separated(";")}`, "Sales, by item, 2024"],
])("a title stands above the table: %j", async (data, title) => {
  expect(await markdownOf(data, { name: "a.csv" })).toBe(`${title}\n\n${TABLE}`);
});

test.each([
  ["a header with an unnamed first column", ",a,b\n0,1,2\n1,3,4", "| | a | b |"],
  ["a header with an unnamed last column", "a,b,\n0,1,2\n1,3,4", "| a | b | |"],
  ["a single column", 'name\n"Kim, J"\nLee\nPark', "| name |\n|-|\n| Kim, J |"],
  ["decimal commas", "a;b\n1,5;2,5\n3,5;4,5", "| a | b |\n|-|-|\n| 1,5 | 2,5 |"],
])("CSV with %s keeps its header", async (_, data, start) => {
  expect((await markdownOf(data, { name: "a.csv" })).slice(0, start.length)).toBe(start);
});

test.each(["x", '"a\nb"'])("a long CSV of %j loses no row between two windows", async (field) => {
  const ids = Array.from({ length: 70_000 }, (_, at) => String(at));
  const { blocks, warnings } = await readDocument(Buffer.from(ids.map((id) => `${id},${field}\n`).join("")), {
    name: "a.csv",
  });
  expect(blocks[0].rows.map(({ number, cells }) => `${number - 1} ${cells}`).join()).toBe(
    ids.map((id) => `${id} ${id},${field.replaceAll('"', "")}`).join(),
  );
  expect(warnings).toBeUndefined();
});

test("a stray quote is reported with its row", async () => {
  const { warnings } = await readDocument(Buffer.from('a,b\n1,"x\n2,y\n'), { name: "a.csv" });
  expect(warnings).toEqual([expect.stringContaining("Row 2")]);
});

test("the encoding option holds for legacy files, and leaves Unicode alone", async () => {
  expect(await markdownOf(iconv.encode("Zażółć", "cp1250"), { encoding: "cp1250" })).toBe("Zażółć");
  expect(await markdownOf("한글", { encoding: "cp1250" })).toBe("한글");
  await expect(markdownOf("a", { encoding: "klingon" })).rejects.toThrow("not a known encoding");
});

test("HTML gives its structure, and nothing that runs", async () => {
  const html = `<!doctype html><title>T</title><style>p{}</style><script>alert(1)</script><h2>A &amp; B</h2>
    loose  <b>bold</b> <a href="javascript:x">bad</a> <a href="/x">good</a><p>one<br> two<ol start=3 type=a><li>c<ul><li>d</ul><li>e</ol>
    <table><tr><th colspan=2>h<tr><td>1<td><img alt=pic src=http://x></table><pre>a\n  b</pre>`;
  expect((await markdownOf(html)).split("\n\n")).toEqual([
    "# T",
    "## A & B",
    "loose **bold** bad [good](/x)",
    "one\ntwo",
    "- c. c\n  - d\n- d. e",
    "| h | ← |\n|-|-|\n| 1 | ![pic]() |",
    "```\na\n  b\n```",
  ]);
});

test("an old page with a thousand unclosed tags keeps its text", async () => {
  expect((await markdownOf("<font>x ".repeat(1000), { name: "a.htm" })).match(/x/g)).toHaveLength(1000);
});

test("BibTeX has its macros and accents resolved, and a broken entry is reported", async () => {
  const bib = `@string{n = "Nature"}\n@Article{k1, title={The {DNA} of \\emph{Things}}, author={M{\\"u}ller, J. and Ludwig van Beethoven}, journal=n, year=2020}\n@book{k2, title={Open`;
  expect(await markdownOf(bib, { name: "a.bib" })).toContain(
    "## The DNA of Things\n\n- key: k1\n- type: article\n- author: Müller, J.; van Beethoven, Ludwig\n- journal: Nature\n- year: 2020",
  );
  expect((await readDocument(Buffer.from(bib), { name: "a.bib" })).warnings).toHaveLength(1);
});

test("RIS joins repeated tags and wrapped lines, and keeps unknown tags", async () => {
  const ris =
    "TY  - JOUR\r\nAU  - 김철수\r\nAU  - Lee,\r\n J\r\nTI  - A long\r\n  title\r\nC7  - e12\r\nER  -\r\n\r\nTY  - BOOK\r\nT1  - Two";
  expect(await markdownOf(ris)).toBe(
    "## A long title\n\n- type: JOUR\n- author: 김철수; Lee, J\n- C7: e12\n\n## Two\n\n- type: BOOK",
  );
});

test("plain text stays text, and data files keep their layout", async () => {
  expect(await markdownOf("# not a heading\r\n\r\n<b>x", { name: "a.txt" })).toBe("\\# not a heading\n\n\\<b>x");
  expect(await markdownOf('{\n  "a": 1\n}', { name: "a.json" })).toBe('```json\n{\n  "a": 1\n}\n```');
});

test("RIS survives a preamble, a single space before the hyphen, and a hyphen in a value", async () => {
  expect(await markdownOf("Provider: X\n\nTY - JOUR\nTI - Before  - after\nER -\n", { name: "a.ris" })).toContain(
    "## Before - after\n\n- type: JOUR",
  );
});

test.each([
  ["품목,값\n똠얌꿍,1", "cp949"],
  ["id,name\n1,홍길동", "cp949"],
  ["코드,금액\nA,1", "cp949"],
  ["a,b\nCafé,1", "windows-1252"],
])("a file as short as %j is recognised as %s", async (text, encoding) => {
  const { blocks, warnings } = await readDocument(iconv.encode(text, encoding), { name: "a.csv" });
  expect(blocks[0].rows.map(({ cells }) => cells).join("\n")).toBe(text);
  expect(warnings).toEqual([expect.stringContaining(`Read as ${encoding}`)]);
});

test("Korean that comes too late for the detector is not garbled silently, and encoding settles it", async () => {
  const data = iconv.encode(`${"a ".repeat(150_000)}한글`, "cp949");
  expect((await readDocument(data)).warnings).toEqual([expect.stringContaining("set encoding")]);
  expect((await markdownOf(data, { encoding: "cp949" })).slice(-2)).toBe("한글");
});

test.each([
  ["<ol reversed><li>b<li>a</ol>", "2. b\n1. a"],
  ["<p>Size: <select><option>S<option selected>M</select>", "Size: M"],
  ["<table><tfoot><tr><td>Sum</tfoot><tbody><tr><td>Top</tbody></table>", "| Top |\n|-|\n| Sum |"],
])("HTML %s reads as a browser shows it", async (html, markdown) => {
  expect(await markdownOf(html, { name: "a.html" })).toBe(markdown);
});
