import { describe, expect, it } from "vitest";
import { createChart, createDocx, readDocument, toMarkdown } from "../../index.js";
import { paragraph } from "../../model/build.js";
import { ENGLISH_REPORT, KOREAN_REPORT } from "../../testing/report.fixture.js";
import { desk, partText } from "../../testing/tools.fixture.js";
import { ooxmlProblems, packageProblems } from "../../testing/validate.fixture.js";
import { TABLE_TEXT_SIZE } from "./styles.js";

const FULL = { cover: true, toc: true, numbered: true, header: "R&D <draft>", footer: "{page} / {pages}" };
const CHART = { kind: "bar", categories: ["a"], series: [{ name: "s", values: [1] }] };
const readBack = async (data) => toMarkdown(await readDocument(data));

describe("a report", () => {
  // Between them, these have every kind of cover, heading and table. The live tests check all ten.
  it.each(
    ["creative", "elegant", "minimal", "magazine", "dashboard", "dark"].map((theme, index) => [
      theme,
      index % 2 ? ENGLISH_REPORT : KOREAN_REPORT,
    ]),
  )("is valid in the theme %s", async (theme, markdown) => {
    expect(await ooxmlProblems((await createDocx(markdown, { ...FULL, theme })).data, "docx")).toEqual([]);
  });

  it("raises the headings inside columns with the others, under a title", async () => {
    const markdown = "# T\n\n## A\n\n::: columns\n### B\n|||\n### C\n:::";
    expect(await readBack((await createDocx(markdown, { numbered: true })).data)).toMatch(/ 1\.1 B.* 1\.2 C/);
  });

  it("leaves room for list numbers of two digits", async () => {
    const numbering = async (count) => partText((await createDocx("1. a\n".repeat(count))).data, "word/numbering.xml");
    expect(await numbering(9)).not.toContain('w:hanging="460"');
    expect(await numbering(10)).toContain('w:hanging="460"');
  });

  it("reads back with its numbers, tables, charts and notes", async () => {
    const text = await readBack((await createDocx(KOREAN_REPORT, FULL)).data);
    for (const part of [
      "# 2026년 3분기 경영 실적 보고서",
      "## 2.1 지역별 매출",
      "| 수도권 | 1,840 | 7.0% |",
      "Pie chart: 제품별 매출 비중",
      "| 해외 | 980 | 1270 |",
      "2. 기술 지원",
      "감가상각비",
      "🎯",
      "(https://example.com/security)",
    ]) {
      expect(text).toContain(part);
    }
  });

  it("has contents with page numbers, which Word need not ask to update", async () => {
    const { data } = await createDocx(ENGLISH_REPORT, FULL);
    const xml = await partText(data);
    expect(xml.replace(/<w:instrText.*?<\/w:instrText>|<[^>]+>/g, "")).toMatch(/Summary3.*Method[45]/);
    expect(xml).not.toContain('w:dirty="true"');
    expect(await partText(data, "word/footer1.xml")).toMatch(/>PAGE<.*>NUMPAGES</);
  });

  it("leaves the page numbers of a very long document to Word", async () => {
    const xml = await partText((await createDocx(`# One\n\n${"x\n\n".repeat(3000)}# Two`, { toc: true })).data);
    expect(xml).toContain('w:dirty="true"');
    expect(xml.match(/>Two</g)).toHaveLength(2);
  });

  it("sets the paper, and the language and font of its text", async () => {
    const { data } = await createDocx("한글", { paper: "Letter" });
    expect(await partText(data)).toContain('w:w="12240"');
    expect(await partText(data, "word/styles.xml")).toContain('w:eastAsia="ko-KR"');
    expect(await partText(data, "word/theme/theme1.xml")).toContain('<a:ea typeface="Malgun Gothic"');
  });

  it("stays English when it only names a Korean", async () => {
    const { data } = await createDocx("::: warning\nAsk 김민수 before you change the schedule.\n:::");
    expect(await readBack(data)).toContain("Warning");
    expect(await partText(data, "word/styles.xml")).toContain('w:eastAsia="ko-KR"');
  });

  it("shrinks a wide table's text rather than break its figures", async () => {
    const table = (columns) => ["a", "-", "1,200,000"].map((cell) => `|${cell}`.repeat(columns)).join("\n");
    expect(await partText((await createDocx(table(4))).data)).not.toContain("<w:sz ");
    expect(await partText((await createDocx(table(10))).data)).toContain('<w:sz w:val="15"/>');
  });

  // The widths are those of DejaVu, in ems.
  it.each([
    ["a", "**1,284,500**", 5.64],
    ["Utilisation", "1", 5.93],
    ["a", "`list_files`", 6.03],
  ])("leaves room for bold text and code in a tight column: %s, %s", async (header, cell, ems) => {
    const long = "word ".repeat(40);
    const xml = await partText((await createDocx(`|${header}|b|c|\n|-|-|-|\n|${cell}|${long}|${long}|`)).data);
    const twips = Number(/<w:gridCol w:w="(\d+)"/.exec(xml)[1]);
    expect((twips - 240) / (TABLE_TEXT_SIZE * 10)).toBeGreaterThan(ems);
  });

  it("keeps a chart's categories clear of bars below zero", async () => {
    const { data } = await createDocx("::: chart bar\na,-1\nb,2\n:::");
    expect(await partText(data, "word/charts/chart1.xml")).toContain('<c:tickLblPos val="low"');
  });

  it("starts each list at its own number", async () => {
    const text = await readBack((await createDocx("1. a\n2. b\n\nx\n\n1. c\n   1. d\n\nx\n\n7. e")).data);
    expect(text.match(/\d\. \w/g)).toEqual(["1. a", "2. b", "1. c", "1. d", "7. e"]);
  });

  it("does not number headings twice, or repeat the title", async () => {
    const text = await readBack((await createDocx("# Plan\n\n## 1. Aim\n\nx", { numbered: true, title: "Plan" })).data);
    expect(text.match(/^#.*/gm)).toEqual(["# Plan", "# 1. Aim"]);
  });
});

describe("what makes Word offer a repair", () => {
  it("is avoided in awkward Markdown", async () => {
    const markdown = [
      "# A & <b> \u0000\u000b\ud800",
      "[back](#a--b) [odd](<http://exa mple.com/a b%zz>) [한글](https://example.com/한글?a=1&b=2) x[^n] y[^n]",
      "[^n]: A [link](https://example.com) and[^n]",
      "| | |\n|-|-|\n| | |",
      "::: info\n:::\n::: kpi\n:::\n::: timeline\n:::\n::: columns\n:::",
      "::: columns\n::: tip\n| a |\n|-|\n:::\n|||\n- x\n:::",
      "::: chart bar stacked horizontal <&>\nx,a,b\n1,-1,\n2,0.5,3\n:::",
      Array.from({ length: 12 }, (_, depth) => `${"  ".repeat(depth)}- deep`).join("\n"),
      "\\pagebreak\n\n---\n\n```\n\ttab\n```\n\\pagebreak",
    ].join("\n\n");
    expect(await ooxmlProblems((await createDocx(markdown, { ...FULL, title: "\u0007<&>" })).data, "docx")).toEqual([]);
  });

  it("is avoided in a model with merged and missing cells", async () => {
    const cell = (text, spans = {}) => ({ blocks: [paragraph(text)], ...spans });
    const rows = [[cell("wide\u0001", { colSpan: 2, rowSpan: 2 }), cell("b")], [cell("c")], []];
    const pie = { type: "chart", kind: "pie", categories: ["a"], series: [{ name: "", values: [-1, 2] }] };
    const { data } = await createDocx({ blocks: [{ type: "table", header: true, rows }, pie] });
    expect(await ooxmlProblems(data, "docx")).toEqual([]);
    expect((await readDocument(data)).blocks[0].rows[0][0]).toMatchObject({ colSpan: 2, rowSpan: 2 });
  });

  it("is refused where Word has a limit, or the model is wrong", async () => {
    await expect(createDocx(`${"|a".repeat(64)}|\n${"|-".repeat(64)}|`)).rejects.toThrow(/64 columns/);
    await expect(createDocx({ blocks: [{ type: "heading", level: 9, content: [] }] })).rejects.toThrow(/level/);
  });
});

describe("docx_create", () => {
  it("embeds pictures in their own shape, and downloads none", async () => {
    const { call, bytes } = await desk({
      "그림 1.png": await createChart(CHART, { format: "png" }),
      "c.svg": await createChart(CHART),
    });
    const markdown = '![one](<그림 1.png> "Caption")\n\n![two](c.svg)\n\n![far](https://example.invalid/x.png)';
    const { text, details } = await call("docx_create", { path: "out/보고서", markdown });
    expect(text).toMatch(/^Created out\/보고서.docx .*\nWarning: The image https:\S+ was left out/);
    expect(details.created).toEqual(["out/보고서.docx"]);
    const data = await bytes("out/보고서.docx");
    const ratios = [...(await partText(data)).matchAll(/<wp:extent cx="(\d+)" cy="(\d+)"/g)].map(([, x, y]) =>
      (x / y).toFixed(2),
    );
    expect(ratios).toEqual(["2.18", "2.18"]);
    expect(await packageProblems(data)).toEqual([]);
  });

  it.each([
    [{ markdown: "![x](gone.png)" }, /gone.png does not exist/],
    [{ markdown: "![x](old.docx)" }, /is not a PNG/],
    [{ markdown: " " }, /markdown/],
    [{ markdown: "x", theme: "neon" }, /theme/],
    [{ markdown: "x", path: "old.pdf" }, /path: .*\.docx/],
  ])("refuses %j, and leaves the old file", async (input, message) => {
    const { call, text } = await desk({ "old.docx": "old" });
    expect(await call("docx_create", { path: "old.docx", ...input })).toMatchObject({
      isError: true,
      text: expect.stringMatching(message),
    });
    expect(await text("old.docx")).toBe("old");
  });
});

describe("format_convert", () => {
  it.each([
    ["a.md", "# Sales\n\n| City | Sum |\n|-|-|\n| 서울 | 12 |"],
    ["a.csv", "City;Sum\r\n서울;12\r\n"],
    ["a.html", "<table><tr><th>City<th>Sum<tr><td>서울<td>12</table>"],
  ])("makes a Word file of %s", async (path, content) => {
    const { call, bytes } = await desk({ [path]: content });
    await call("format_convert", { path, output: "a.docx" });
    expect(await readBack(await bytes("a.docx"))).toContain("| 서울 | 12 |");
  });
});
