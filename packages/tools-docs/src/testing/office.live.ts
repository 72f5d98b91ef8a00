// Needs LibreOffice, and Python with venv. The Python libraries are installed into .cache/live on the first run.
import { beforeAll, expect, it } from "vitest";
import { createDocx, createPdf, createPptx, createXlsx, editDocument, readDocument, toText } from "../index.js";
import { THEME_NAMES } from "../theme/themes.js";
import { withoutResults } from "../xlsx/edit/random-edits.fixture.js";
import { CASE_SHEETS, CASES } from "../xlsx/formula/cases.fixture.js";
import { changedParts } from "./parts.fixture.js";
import { ask, installPython, madeBy, savedByLibreOffice } from "./programs.fixture.js";
import { valuesIn } from "./read-back.fixture.js";
import { ENGLISH_WORKBOOK, englishDeck, KOREAN_WORKBOOK, koreanDeck } from "./samples.fixture.js";
import { ooxmlProblems } from "./validate.fixture.js";

const printed = async (data) => toText(await readDocument(await createPdf(data))).replace(/\s/g, "");

beforeAll(installPython);

it.each(THEME_NAMES)(
  "a workbook and a deck in the theme %s are valid, and open in Python and LibreOffice",
  async (theme) => {
    const isKorean = THEME_NAMES.indexOf(theme) % 2 === 0;
    const { data: book } = await createXlsx(isKorean ? KOREAN_WORKBOOK : ENGLISH_WORKBOOK, { theme });
    const { data: deck } = await createPptx(await (isKorean ? koreanDeck() : englishDeck()), { theme });
    expect([await ooxmlProblems(book, "xlsx"), await ooxmlProblems(deck, "pptx")]).toEqual([[], []]);

    const sheet =
      "[[s['C8'].value, s.freeze_panes, len(s._charts)] for s in openpyxl.load_workbook(file, data_only=True)]";
    expect(ask(sheet, book)).toEqual([[5435, "A3", 1]]);
    const slides = ask(
      "[[s.shapes.title.text, s.has_notes_slide and s.notes_slide.notes_text_frame.text] for s in pptx.Presentation(file).slides]",
      deck,
    );
    expect(slides[1]).toEqual(
      isKorean
        ? ["다섯 분기 연속 성장", "아시아 실적부터 말씀드립니다."]
        : ["A fifth quarter of growth", "Open with the growth in Asia."],
    );

    expect(await printed(book)).toMatch(/^[^#]*5,435[^#]*$/);
    const text = await printed(deck);
    for (const [title] of slides) expect(text).toContain(title.replace(/\s/g, ""));
  },
);

it("LibreOffice computes the same results", async () => {
  const [computed] = await savedByLibreOffice("xlsx", withoutResults((await createXlsx(CASE_SHEETS)).data));
  const values = await valuesIn(computed);
  const close = (result) => (typeof result === "number" ? expect.closeTo(result, 9) : result);
  expect(CASES.map(([formula], row) => [formula, values[row][0] ?? ""])).toEqual(
    CASES.map(([formula, result]) => [formula, close(result)]),
  );
});

it("an edit of openpyxl's workbook keeps its chart, table and comment, and computes a table's formulas", async () => {
  const before = madeBy(`
made = openpyxl.Workbook()
s = made.active
for row in [["Item", "Cost"], ["a", 1], ["b", 2], [], ["Sum", "=SUM(Costs[Cost])"]]: s.append(row)
s.add_table(openpyxl.worksheet.table.Table(displayName="Costs", ref="A1:B3"))
s["B2"].comment = openpyxl.comments.Comment("Check", "Kim")
chart = openpyxl.chart.BarChart()
chart.add_data(openpyxl.chart.Reference(s, 2, 2, 2, 3))
s.add_chart(chart, "D2")`);
  const { data } = await editDocument(before, [{ cell: "B2", value: 4000 }]);
  expect(changedParts(before, data)).toEqual(["xl/charts/chart1.xml", "xl/worksheets/sheet1.xml"]);
  expect(ask("openpyxl.load_workbook(file, data_only=True).active['B5'].value", data)).toBe(4002);
  expect(await printed(data)).toContain("4002");
  const renamed = await editDocument(before, [{ cell: "B1", value: "Price" }]);
  expect(ask("openpyxl.load_workbook(file).active['B5'].value", renamed.data)).toBe("=SUM(Costs[Price])");
});

it("a deck on python-pptx's 4:3 template uses its layouts, and leaves its master", async () => {
  const template = madeBy("made = pptx.Presentation()");
  const { data } = await createPptx(await englishDeck(), { template });
  expect(await ooxmlProblems(data, "pptx")).toEqual([]);
  expect(changedParts(template, data).filter((name) => /slideMaster|slideLayout/.test(name))).toEqual([]);
  expect(new Set(ask("[s.slide_layout.name for s in pptx.Presentation(file).slides]", data))).toEqual(
    new Set(["Title Slide", "Title and Content", "Section Header", "Two Content"]),
  );
  expect(await printed(data)).toContain("Trialskeeprising");
});

it("an edited Word file opens in python-docx and LibreOffice", async () => {
  const { data: before } = await createDocx("Pay within **30** days.");
  const edits = [{ find: "30 days", replace: "45 days" }];
  const plain = await editDocument(before, edits);
  expect(ask("[r.text for r in docx.Document(file).paragraphs[0].runs if r.bold]", plain.data)).toEqual(["45"]);
  expect(await printed((await editDocument(before, edits, { trackChanges: true })).data)).toContain("3045days");
});
