// Needs LibreOffice, and Python with venv.
import { beforeAll, expect, it } from "vitest";
import { editDocument } from "../../library.js";
import { ask, installPython, madeBy, savedByLibreOffice } from "../../testing/programs.fixture.js";
import { slidesRead } from "../../testing/read-back.fixture.js";
import { ooxmlProblems } from "../../testing/validate.fixture.js";

const BY_PYTHON = `
from pptx.chart.data import CategoryChartData
made = pptx.Presentation()
def slide(layout, title):
  added = made.slides.add_slide(made.slide_layouts[layout])
  added.shapes.title.text = title
  return added
slide(1, "Plans").placeholders[1].text = "Hire\\nOpen"
data = CategoryChartData()
data.categories = ["Q1", "Q2", "Q3"]
data.add_series("2025", (1, 2, 3))
slide(5, "Sales").shapes.add_chart(51, 900000, 1600000, 7000000, 4000000, data)
table = slide(5, "Costs").shapes.add_table(2, 2, 900000, 1600000, 7000000, 800000).table
for at, text in enumerate(["Item", "Cost", "Rent", "5"]): table.cell(at // 2, at % 2).text = text
slide(1, "Empty")`;

beforeAll(installPython);

it.each([
  ["python-pptx", () => madeBy(BY_PYTHON)],
  ["LibreOffice", () => savedByLibreOffice("pptx", madeBy(BY_PYTHON))[0]],
])("a deck written by %s takes slides, bullets, rows, notes and a chart's data", async (_, make) => {
  const file = make();
  const rows = [
    ["", "2025", "2026"],
    ["Q1", 1, 5],
    ["Q2", 2, 6],
    ["Q3", 3, 7],
    ["Q4", 4, 8],
  ];
  const { data } = await editDocument(file, [
    { op: "insert", after: "Hire", markdown: "- Train" },
    { op: "set", at: "slide 2 chart", rows },
    { op: "insert", after: "Rent", rows: [["Pay", 9]] },
    { op: "set", at: "slide 3 notes", value: "Briefly" },
    { op: "insert", after: "slide 4", markdown: "- First" },
    { op: "insert", after: "slide 1", markdown: "## Risks\n\n- Rates" },
  ]);
  const chart = "[s for s in pptx.Presentation(file).slides[2].shapes if s.has_chart][0].chart";
  const cells = `list(openpyxl.load_workbook(io.BytesIO(${chart}.part.chart_workbook.xlsx_part.blob)).worksheets[0].values)`;
  expect(ask(`[[s.values for s in ${chart}.plots[0].series], ${cells}[1:]]`, data)).toEqual([
    [
      [1, 2, 3, 4],
      [5, 6, 7, 8],
    ],
    rows.slice(1),
  ]);
  const [known, found] = [await ooxmlProblems(file, "pptx"), await ooxmlProblems(data, "pptx")];
  expect(found.filter((problem) => !known.some((old) => old.endsWith(problem.split(": ")[1])))).toEqual([]);
  const read = JSON.stringify(await slidesRead(savedByLibreOffice("pptx", data)[0]));
  expect(read).toMatch(/Hire.*Train.*Open.*Risks.*Rates.*Q4.*Rent.*Pay.*Briefly.*First/);
});
