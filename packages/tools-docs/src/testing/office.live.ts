// Needs LibreOffice, and Python with venv. The Python libraries are installed into .cache/live on the first run.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { beforeAll, expect, it } from "vitest";
import { createDocx, createPdf, createPptx, createXlsx, editDocument, readDocument, toText } from "../index.js";
import { THEME_NAMES } from "../theme/themes.js";
import { CASE_SHEETS, CASES } from "../xlsx/formula/cases.fixture.js";
import { changedParts } from "./parts.fixture.js";
import { valuesIn } from "./read-back.fixture.js";
import { ENGLISH_WORKBOOK, englishDeck, KOREAN_WORKBOOK, koreanDeck } from "./samples.fixture.js";
import { desk } from "./tools.fixture.js";
import { ooxmlProblems } from "./validate.fixture.js";

const isWindows = process.platform === "win32";
const VENV = fileURLToPath(new URL("../../../../.cache/live/python-office", import.meta.url));
const PYTHON = join(VENV, isWindows ? "Scripts/python.exe" : "bin/python");
const PRELUDE = "import docx, io, json, openpyxl, pptx, sys\nfile = io.BytesIO(sys.stdin.buffer.read())\n";

const python = (code, input = new Uint8Array()) =>
  execFileSync(PYTHON, ["-W", "error::UserWarning", "-c", PRELUDE + code], { input });
const ask = (expression, input) => JSON.parse(python(`print(json.dumps(${expression}))`, input).toString());
const madeBy = (code) => python(`${code}\nmade.save(file)\nsys.stdout.buffer.write(file.getvalue())`);
const printed = async (data) => toText(await readDocument(await createPdf(data))).replace(/\s/g, "");

beforeAll(() => {
  if (!existsSync(PYTHON)) execFileSync(isWindows ? "python" : "python3", ["-m", "venv", VENV]);
  execFileSync(PYTHON, [
    "-m",
    "pip",
    "install",
    "--quiet",
    "openpyxl>=3.1,<4",
    "python-pptx>=1,<2",
    "python-docx>=1.1,<2",
  ]);
});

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
  const parts = unzipSync((await createXlsx(CASE_SHEETS)).data);
  const name = "xl/worksheets/sheet1.xml";
  parts[name] = strToU8(strFromU8(parts[name]).replace(/<\/f><v>[^<]*<\/v>/g, "</f>"));
  const { root, bytes } = await desk({ "cases.xlsx": zipSync(parts) });
  const profile = `-env:UserInstallation=${pathToFileURL(join(root, "profile"))}`;
  execFileSync("soffice", [profile, "--headless", "--convert-to", "xlsx", "--outdir", "out", "cases.xlsx"], {
    cwd: root,
  });

  const values = await valuesIn(await bytes("out/cases.xlsx"));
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
  expect(changedParts(before, data)).toEqual(["xl/worksheets/sheet1.xml"]);
  expect(ask("openpyxl.load_workbook(file, data_only=True).active['B5'].value", data)).toBe(4002);
  expect(await printed(data)).toContain("4002");
  await expect(editDocument(before, [{ cell: "B1", value: "Price" }])).rejects.toThrow(
    "names a column of the table Costs",
  );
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
