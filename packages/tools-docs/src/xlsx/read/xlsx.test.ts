import { expect, test } from "vitest";
import { readDocument, streamDocument } from "../../formats/read-document.js";
import { cellText } from "../../model/inspect.js";
import { CHART, CHART_MARKDOWN, markdownOf, rels, sheetData, xlsxParts, zip } from "../../testing/files.fixture.js";
import { fillFormula } from "../formula/fill.js";

const oneRow = (cells) => ({ S: `<sheetData><row>${cells}</row></sheetData>` });
async function shown(book, options?) {
  const { blocks } = await readDocument(zip(xlsxParts(book)), options);
  return blocks[0].rows[0].cells.map(cellText);
}

test.each([
  [0.30000000000000004, 0, "0.3"],
  [8801234567890, 0, "8801234567890"],
  [-123456, 3, "-123,456"],
  [1234567, 3, "1,234,567"],
  [999.5, 3, "1,000"],
  [0.025, 10, "2.50%"],
  [-1599.99, '"$"#,##0.00;("$"#,##0.00)', "($1,599.99)"],
  [1234000, '_-"₩"* #,##0_-', "₩1,234,000"],
  [45292, 14, "2024-01-01"],
  [45292, 31, "2024-01-01"],
  [45292, 'yyyy"년" m"월" d"일"', "2024년 1월 1일"],
  [45292, "yyyy-mm-dd(aaa)", "2024-01-01(월)"],
  [1234.5, "#,##0.00 [$€-407]", "1,234.50 €"],
  [1234, "[$-412]#,##0", "1,234"],
  [1.005, 2, "1.01"],
  [-1.255, 4, "-1.26"],
  [1.00499999, 2, "1.00"],
  [0.285, 9, "29%"],
  [0.01005, 10, "1.01%"],
  [1005, "0.00,", "1.01"],
  [0.005, 11, "5.00E-03"],
  [45292, "[$-F800]dddd, mmmm dd, yyyy", "2024-01-01"],
  [45292, "[$-x-sysdate]dddd, mmmm dd, yyyy", "2024-01-01"],
  [1.5, 46, "36:00:00"],
  [7, ";;;", "7"],
  [7, "[[[", "7"],
])("%d in the format %s shows as %s", async (value, format, text) => {
  expect(await shown({ sheets: oneRow(`<c s="1"><v>${value}</v></c>`), formats: [format] })).toEqual([text]);
});

test("the 1904 system moves dates, and leaves durations and numbers alone", async () => {
  const sheets = oneRow('<c s="1"><v>42735</v></c><c s="2"><v>1.5</v></c><c><v>42735</v></c>');
  expect(await shown({ sheets, formats: [14, 46], properties: 'date1904="true"' })).toEqual([
    "2021-01-01",
    "36:00:00",
    "42735",
  ]);
});

test("reads ISO dates, errors and booleans", async () => {
  const sheets = oneRow(
    '<c t="d" s="1"><v>2024-03-01</v></c><c t="d"><v>2024-03-01T09:30:00Z</v></c><c t="d"><v>18:15:00</v></c><c t="e"><v>#DIV/0!</v></c><c t="b"><v>0</v></c>',
  );
  expect(await shown({ sheets, formats: [15] })).toEqual([
    "1-Mar-24",
    "2024-03-01 09:30:00",
    "18:15:00",
    "#DIV/0!",
    "FALSE",
  ]);
});

test("rich text is joined, without its phonetic runs", async () => {
  const rich = "<r><t>東</t></r><r><t>京_x000D_\n都</t></r><rPh><t>トウ</t></rPh>";
  const sheets = oneRow(`<c t="s"><v>0</v></c><c t="inlineStr"><is>${rich}</is></c>`);
  expect(await shown({ sheets, strings: `<si>${rich}</si>` })).toEqual(["東京\n都", "東京\n都"]);
});

test("formulas show on request, and where they have no result", async () => {
  const sheets = oneRow(
    '<c><f t="shared" si="0">A2*$A$3</f><v>2</v></c><c><f t="shared" si="0"/><v>4</v></c><c><f>_xlfn.IFS(1,2)</f><v/></c>',
  );
  const file = zip(xlsxParts({ sheets }));
  expect(await markdownOf(file)).toContain("| 1 | 2 | 4 | =IFS(1,2) |");
  expect(await markdownOf(file, { formulas: true })).toContain("| 2 {=A2\\*$A$3} | 4 {=B2\\*$A$3} |");
});

test("a filled formula moves only its relative references", () => {
  expect(fillFormula(`LOG10(A1)&"B2"&'Q1 A1'!$C4+SUM(D:D,2:$3,T[A1],Q1!Z$9)`, 1, 1)).toBe(
    `LOG10(B2)&"B2"&'Q1 A1'!$C5+SUM(E:E,3:$3,T[A1],Q1!AA$9)`,
  );
});

test("addresses, merges, links, comments and all that is hidden are told", async () => {
  const sheet = `<cols><col min="3" max="3" hidden="1"/></cols><sheetData><row r="4" hidden="1"><c r="C4"><v>1</v></c></row></sheetData>
    <mergeCell ref="C4:D5"/><hyperlink ref="C4" r:id="l"/>
    <oddHeader>&amp;C&amp;"Arial"&amp;12R&amp;&amp;D only</oddHeader><oddFooter>Page &amp;P of &amp;N</oddFooter>`;
  const file = zip({
    ...xlsxParts({ sheets: { 비밀: sheet }, hidden: "비밀" }),
    "xl/_rels/sheet0.xml.rels": rels({
      l: "hyperlink https://a.example",
      n: "comments n.xml",
      t: "threadedComment t.xml",
    }),
    "xl/n.xml":
      '<comments><authors><author>Lee</author></authors><comment ref="A1" authorId="0"><text><t>Note</t></text></comment><comment ref="C4"><text><t>Copy</t></text></comment></comments>',
    "xl/t.xml": '<all><threadedComment ref="C4" personId="p"><text>Thread</text></threadedComment></all>',
    "xl/people.xml": '<all><person id="p" displayName="Kim"/></all>',
  });
  expect((await markdownOf(file)).split("\n\n")).toEqual([
    "## Sheet: 비밀 (hidden)",
    "| | C |\n|-|-|\n| 4 (hidden) | [1](https://a.example) |",
    "Merged cells: C4:D5",
    "Hidden columns: C",
    "> Comment A1 by Lee: Note",
    "> Comment C4 by Kim: Thread",
    "> Page header: R&D only",
  ]);
});

test("a chart sheet gives its chart", async () => {
  const file = zip({
    ...xlsxParts({ sheets: { Chart1: "" } }),
    "xl/sheet0.xml": '<chartsheet><drawing r:id="d"/></chartsheet>',
    "xl/_rels/sheet0.xml.rels": rels({ d: "drawing d.xml" }),
    "xl/d.xml": '<xdr:wsDr><xdr:graphicFrame><c:chart r:id="c"/></xdr:graphicFrame></xdr:wsDr>',
    "xl/_rels/d.xml.rels": rels({ c: "chart c.xml" }),
    "xl/c.xml": CHART,
  });
  expect(await markdownOf(file)).toBe(`## Sheet: Chart1\n\n${CHART_MARKDOWN}`);
});

test("a Strict file with prefixes reads like any other", async () => {
  const plain = xlsxParts({ sheets: { S: sheetData([["a", 1]]) } });
  const strict = Object.entries(plain).map(([name, xml]) => [
    name,
    name.endsWith(".rels")
      ? xml.replaceAll("schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument")
      : xml
          .replace(/<(\/?)/g, "<$1x:")
          .replace("r:id", 'xmlns:q="http://purl.oclc.org/ooxml/officeDocument/relationships" q:id'),
  ]);
  expect(await markdownOf(zip(Object.fromEntries(strict)))).toBe("## Sheet: S\n\n| | A | B |\n|-|-|-|\n| 1 | a | 1 |");
});

test("a sheet is picked by name or position, and a wrong name lists the others", async () => {
  const file = zip(xlsxParts({ sheets: { Sales: sheetData([[1]]), Costs: sheetData([[2]]) } }));
  expect(await markdownOf(file, { sheet: " costs" })).toBe(await markdownOf(file, { sheet: 2 }));
  expect(await markdownOf(file, { sheet: 2 })).not.toContain("Sales");
  await expect(readDocument(file, { sheet: "Tax" })).rejects.toThrow('Use one of: "Sales", "Costs"');
});

test("a long sheet streams with its Korean whole, and its first rows need none of the rest", async () => {
  const texts = Array.from({ length: 8000 }, (_, at) => `똠얌꿍 ${at}번째`);
  const rows = texts.map((_, at) => `<row><c t="s"><v>${at}</v></c></row>`).join("");
  const strings = texts.map((text) => `<si><t>${text}</t></si>`).join("");
  const { blocks } = await readDocument(zip(xlsxParts({ sheets: { S: rows }, strings })));
  expect(blocks.map((sheet) => sheet.rows.map(({ cells }) => cells[0]))).toEqual([texts]);

  const brokenAtEnd = zip(xlsxParts({ sheets: { S: `${rows}<<` }, strings: `${strings}<<` }));
  expect((await streamDocument(brokenAtEnd).next()).value.rows[99].cells).toEqual([texts[99]]);
  await expect(readDocument(brokenAtEnd)).rejects.toMatchObject({ kind: "damaged" });
});

test("rows keep their numbers, and hidden ones their mark, in any spelling", async () => {
  const starts = ['r="1"', 'r="3" spans="1:1" x14ac:dyDescent="0.25"', 'r="4" ht="9" hidden="1"', 'ht="9"', 'r="9"'];
  const rows = starts.map((start) => `<row ${start}><c r="A1"><v>1</v></c></row>`).join("");
  const { blocks } = await readDocument(
    zip(xlsxParts({ sheets: { S: `<sheetData>${rows}<row r="10"/></sheetData>` } })),
  );
  expect(blocks[0].rows.map(({ number, hidden }) => (hidden ? `${number} hidden` : number))).toEqual([
    1,
    3,
    "4 hidden",
    5,
    9,
  ]);
});

test("a cell reads the same in its usual spelling as in any other, and a comment or CDATA holds no cell", async () => {
  const cells = [
    '<c r="A1" s="1" t="n"><v>0.5</v></c><c t="n" s="1" r="B1"><v>0.5</v></c>',
    '<c r="C1" t="s"><v>0</v></c> <c r="D1" t="s"><v>1</v></c>',
    '<c r="E1" t="inlineStr"><is><t>가</t></is></c><c r="F1" t="inlineStr"><is><t>&#xAC00;</t></is></c>',
    '<!-- <b/><c r="A1"><v>9</v></c> --><c r="G1" t="str"><v><![CDATA[<c r="A1"><v>9</v></c>]]></v></c>',
  ];
  const strings = "<si><t>a_x000D_b</t></si><si><t>a&#10;b</t></si>";
  expect(await shown({ sheets: oneRow(cells.join("")), strings, formats: [9] })).toEqual([
    "50%",
    "50%",
    "a\nb",
    "a\nb",
    "가",
    "가",
    '<c r="A1"><v>9</v></c>',
  ]);
});
