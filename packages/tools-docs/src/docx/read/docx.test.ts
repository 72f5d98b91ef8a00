import { expect, test } from "vitest";
import { readDocument } from "../../formats/read-document.js";
import { documentSchema } from "../../model/document.js";
import { CHART, CHART_MARKDOWN, docxParts, markdownOf, para, run, zip } from "../../testing/files.fixture.js";

const read = (body, linked?, options?) => markdownOf(zip(docxParts(body, linked)), options);
const level = (at, style, text, more = "") =>
  `<w:lvl w:ilvl="${at}">${more}<w:start w:val="1"/><w:numFmt w:val="${style}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const numbering = (levels, ...overrides) =>
  `<w:abstractNum w:abstractNumId="0">${levels}</w:abstractNum>${["", ...overrides].map((inside, at) => `<w:num w:numId="${at + 1}"><w:abstractNumId w:val="0"/>${inside}</w:num>`).join("")}`;
const item = (text, list, at = 0) => para(text, `<w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="${list}"/></w:numPr>`);
const styled = (text, id) => para(text, `<w:pStyle w:val="${id}"/>`);
const cell = (content, properties = "") => `<w:tc><w:tcPr>${properties}</w:tcPr>${content}</w:tc>`;
const table = (...rows) => `<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join("")}</w:tbl>`;
const mark = (type, inside = "") => `<w:r><w:fldChar w:fldCharType="${type}">${inside}</w:fldChar></w:r>`;

test("a list continues across a paragraph, and restarts where a start value says", async () => {
  const restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>';
  const body = [
    item("a", 1),
    item("b", 1, 1),
    item("c", 1, 1),
    para("Between"),
    item("d", 2),
    item("e", 2, 1),
    item("f", 3),
    item("g", 3),
  ];
  const linked = { numbering: numbering(level(0, "decimal", "%1.") + level(1, "ganada", "%2)"), "", restart) };
  expect(await read(body.join(""), linked)).toBe(
    "1. a\n   - 가) b\n   - 나) c\n\nBetween\n\n2. d\n   - 가) e\n7. f\n8. g",
  );
});

test.each([
  ["upperRoman", 1994, "MCMXCIV"],
  ["lowerLetter", 28, "bb"],
  ["koreanCounting", 21, "이십일"],
  ["decimalEnclosedCircle", 3, "③"],
  ["ordinal", 112, "112th"],
  ["decimalZero", 4, "04"],
])("%s writes %i as %s", async (style, start, shown) => {
  const linked = { numbering: numbering(level(0, style, "(%1)", `<w:start w:val="${start}"/>`)) };
  expect(await read(item("x", 1), linked)).toBe(`- (${shown}) x`);
});

const HEADINGS = {
  styles: `<w:style w:styleId="1"><w:name w:val="heading 1"/><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
    <w:style w:styleId="2"><w:name w:val="조항"/><w:basedOn w:val="1"/><w:pPr><w:outlineLvl w:val="1"/></w:pPr></w:style>`,
  numbering: numbering(
    level(0, "upperRoman", "제%1장") + level(1, "decimal", "%1.%2", '<w:pStyle w:val="2"/><w:isLgl/>'),
  ),
};

test("headings take their level and number from their styles", async () => {
  const body = styled("총칙", 1) + styled("목적", 2) + styled("보칙", 1) + styled("시행", 2);
  expect(await read(body, HEADINGS)).toBe("# 제I장 총칙\n\n## 1.1 목적\n\n# 제II장 보칙\n\n## 2.1 시행");
});

test("a section comes with its subsections and its own notes", async () => {
  const cite = (id) => `<w:r><w:footnoteReference w:id="${id}"/></w:r>`;
  const body =
    styled("A", 1) + para(run("one") + cite(9)) + styled("B", 2) + styled("C", 1) + para(run("two") + cite(4));
  const linked = {
    ...HEADINGS,
    footnotes: [4, 9].map((id) => `<w:footnote w:id="${id}">${para(`Note ${id}`)}</w:footnote>`).join(""),
  };
  expect(await read(body, linked, { section: "장 a" })).toBe("# 제I장 A\n\none[^1]\n\n[^1]: Note 9\n\n## 1.1 B");
  await expect(read(body, linked, { section: "Z" })).rejects.toThrow(
    'Its headings are: "제I장 A", "1.1 B", "제II장 C"',
  );
});

test("merged and nested tables keep their shape, and fit the model", async () => {
  const body = table(
    cell(para("wide"), '<w:gridSpan w:val="2"/>') + cell(para("tall"), '<w:vMerge w:val="restart"/>'),
    `<w:sdt><w:sdtContent>${cell(para("a|b"))}</w:sdtContent></w:sdt>${cell(table(cell(para("x")) + cell(para("y"))))}${cell(para(""), "<w:vMerge/>")}`,
  );
  expect(await read(body)).toBe("| wide | ← | tall |\n|-|-|-|\n| a\\|b | <table><tr><td>x<td>y</table> | ↑ |");
  expect(documentSchema.safeParse(await readDocument(zip(docxParts(body)))).success).toBe(true);
});

test.each([
  ["a link", `<w:hyperlink r:id="site">${run("here")}</w:hyperlink>`, "[here](https://example.com/a)"],
  [
    "a link made as a field",
    `${mark("begin")}<w:r><w:instrText> HYPERLINK "https://b.example" </w:instrText></w:r>${mark("separate")}${run("b")}${mark("end")}${run(" c")}`,
    "[b](https://b.example) c",
  ],
  ["formats", run("on", "<w:b/>") + run(" off", '<w:b w:val="0"/>'), "**on** off"],
  [
    "tracked changes",
    `<w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:ins>${run("new")}</w:ins>`,
    "<del>old</del><ins>new</ins>",
  ],
  [
    "a content control",
    `<w:sdt><w:sdtPr><w:alias w:val="n"/></w:sdtPr><w:sdtContent>${run("Kim")}</w:sdtContent></w:sdt>`,
    "Kim",
  ],
  [
    "a check box",
    `<w:sdt><w:sdtPr><w14:checkbox><w14:checked w14:val="1"/></w14:checkbox></w:sdtPr><w:sdtContent>${run("þ")}</w:sdtContent></w:sdt>`,
    "☒",
  ],
  [
    "a form's check box",
    mark("begin", '<w:ffData><w:checkBox><w:default w:val="0"/></w:checkBox></w:ffData>') + mark("end"),
    "☐",
  ],
  ["symbols", '<w:r><w:sym w:font="Wingdings" w:char="F0FE"/><w:sym w:font="Symbol" w:char="F06D"/></w:r>', "☑μ"],
  ["ruby", `<w:r><w:ruby><w:rt>${run("とう")}</w:rt><w:rubyBase>${run("東")}</w:rubyBase></w:ruby></w:r>`, "東(とう)"],
  [
    "a picture",
    '<w:r><w:drawing><wp:docPr descr="A duck"/><pic:pic><pic:cNvPr descr="A duck"/></pic:pic></w:drawing></w:r>',
    "![A duck]()",
  ],
  [
    "an equation",
    "<m:oMath><m:f><m:num><m:t>1</m:t></m:num><m:den><m:rad><m:e><m:sSup><m:e><m:t>x</m:t></m:e><m:sup><m:t>2</m:t></m:sup></m:sSup></m:e></m:rad></m:den></m:f></m:oMath>",
    "$\\frac{1}{\\sqrt{x^{2}}}$",
  ],
])("reads %s", async (_, content, expected) => {
  expect(await read(para(content))).toBe(expected);
});

test("a text box is read once, after its paragraph", async () => {
  const box = `<w:txbxContent>${para("Inside")}</w:txbxContent>`;
  const both = `<mc:AlternateContent><mc:Choice><w:drawing><wp:posOffset>1295</wp:posOffset>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent>`;
  expect(await read(para(`<w:r>${both}</w:r>${run("Outside")}`))).toBe("Outside\n\nInside");
});

test("headers, footers, endnotes and comments stand around the body", async () => {
  const body = para(`${run("Text")}<w:r><w:endnoteReference w:id="2"/><w:commentReference w:id="0"/></w:r>`);
  const markdown = await read(body, {
    header: para("Top"),
    footer: para("Bottom"),
    endnotes: `<w:endnote w:id="2">${para("Source")}</w:endnote>`,
    comments: `<w:comment w:id="0" w:author="김">${para("Why?")}</w:comment><w:comment w:id="1">${para("Uncited")}</w:comment>`,
  });
  expect(markdown.split("\n\n")).toEqual([
    "> Page header: Top",
    "Text[^e1][^c1]",
    "[^e1]: Source",
    "> Comment c1 by 김: Why?",
    "> Comment c2: Uncited",
    "> Page footer: Bottom",
  ]);
});

test("a chart gives its data, and an embedded object a warning", async () => {
  const body = para('<w:r><w:drawing><c:chart r:id="chart"/></w:drawing><w:object><o:OLEObject/></w:object></w:r>');
  const file = zip({ ...docxParts(body, { chart: "" }), "word/chart.xml": CHART });
  expect(await markdownOf(file)).toBe(CHART_MARKDOWN);
  expect((await readDocument(file)).warnings).toEqual([expect.stringContaining("embedded object")]);
});
