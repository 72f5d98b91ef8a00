import { expect, it } from "vitest";
import { createDocx, createHtml, createPptx, createXlsx } from "../library.js";
import { partText } from "../testing/tools.fixture.js";
import { ooxmlProblems } from "../testing/validate.fixture.js";
import { onSecondAxis } from "./drawable.js";

const chart = (series, more = {}) => ({
  kind: "bar",
  series: Object.entries(series).map(([name, value]) => ({ name, values: [value] })),
  ...more,
});

it.each([
  [chart({ Revenue: 42, "Margin (%)": 31 }), [false, true]],
  [chart({ Revenue: 4200, Staff: 31 }), [false, true]],
  [chart({ "Ours (%)": 42, "Theirs (%)": 31 }), [false, false]],
  [chart({ Net: 42, "VAT 10%": 4 }), [false, false]],
  [chart({ a: 900, b: 800, c: 700, d: 9 }), [false, false, false, false]],
  [chart({ a: 900, b: 9 }, { stacked: true }), [false, false]],
])("gives a second axis only to what is unlike the rest (%#)", (given, expected) => {
  expect(onSecondAxis(given)).toEqual(expected);
});

it("draws a percentage as a line on the right in a deck, a report, a workbook and a page", async () => {
  const markdown = "## Sales\n\n::: chart bar\nQuarter,Margin,Revenue\nQ1,25%,1200\nQ2,30%,1500\n:::";
  const rows = [
    ["Quarter", "Margin", "Revenue"],
    ["Q1", 0.25, 2],
  ];
  const sheet = { name: "S", rows, columns: [{}, { format: "0%" }], charts: [{ kind: "bar", columns: rows[0] }] };
  const made = [
    [await createPptx(markdown), "ppt", "pptx"],
    [await createDocx(markdown), "word", "docx"],
    [await createXlsx([sheet]), "xl", "xlsx"],
  ];
  for (const [{ data }, folder, format] of made) {
    expect(await partText(data, `${folder}/charts/chart1.xml`)).toMatch(
      /<c:barChart>.*Revenue.*<c:lineChart>.*Margin.*axPos val="r"/s,
    );
    expect(await ooxmlProblems(data, format)).toEqual([]);
  }
  expect(Buffer.from((await createHtml(markdown)).data).toString()).toMatch(
    /text-anchor="end"[^>]*>Margin \(%\)<.*<circle/s,
  );
});
