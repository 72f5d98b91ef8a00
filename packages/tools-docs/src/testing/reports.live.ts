// Needs LibreOffice, and Python with venv. python-docx is installed into .cache/live on the first run.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, it } from "vitest";
import { createDocx, createPdf, readDocument, renderTemplate, toText } from "../index.js";
import { THEME_NAMES } from "../theme/themes.js";
import { ENGLISH_REPORT, KOREAN_REPORT } from "./report.fixture.js";
import { desk } from "./tools.fixture.js";
import { ooxmlProblems } from "./validate.fixture.js";

const isWindows = process.platform === "win32";
const VENV = fileURLToPath(new URL("../../../../.cache/live/python-docx", import.meta.url));
const PYTHON = join(VENV, isWindows ? "Scripts/python.exe" : "bin/python");
const DESCRIBE = `
import docx, io, json, sys
file = docx.Document(io.BytesIO(sys.stdin.buffer.read()))
print(json.dumps({
    "title": file.core_properties.title,
    "paragraphs": [f"{p.style.name}: {p.text}" for p in file.paragraphs],
    "rows": [[cell.text for cell in row.cells] for table in file.tables for row in table.rows],
}))`;

const inPython = (input) => JSON.parse(execFileSync(PYTHON, ["-c", DESCRIBE], { input }).toString());
const pdfText = async (data) => toText(await readDocument(data)).replace(/\s/g, "");

beforeAll(() => {
  if (!existsSync(PYTHON)) execFileSync(isWindows ? "python" : "python3", ["-m", "venv", VENV]);
  execFileSync(PYTHON, ["-m", "pip", "install", "--quiet", "python-docx>=1.1,<2"]);
});

it.each(THEME_NAMES)("a report in the theme %s is valid, and opens in python-docx and LibreOffice", async (theme) => {
  const isKorean = THEME_NAMES.indexOf(theme) % 2 === 0;
  const [markdown, heading, region] = isKorean
    ? [KOREAN_REPORT, "요약", "수도권"]
    : [ENGLISH_REPORT, "Summary", "Americas"];
  const { data } = await createDocx(markdown, { theme, cover: true, toc: true, numbered: true, footer: "p{page}p" });
  expect(await ooxmlProblems(data, "docx")).toEqual([]);

  const { title, paragraphs, rows } = inPython(data);
  expect(paragraphs).toEqual(expect.arrayContaining([`Title: ${title}`, `Heading 1: ${heading}`]));
  expect(rows.map((row) => row.slice(0, 3))).toContainEqual([region, "1,840", "7.0%"]);

  // 1,720 stands only on a chart's bar.
  const text = await pdfText(await createPdf(data));
  for (const part of [`1${heading}`, region, "1,720", "p3p"]) expect(text).toContain(part);
});

it("a filled template opens in python-docx", async () => {
  const { data } = await createDocx("| a | b |\n|-|-|\n| {{#rows}}{{.}} | x{{/rows}} |");
  expect(inPython(await renderTemplate(data, { rows: ["가", "나"] })).rows.flat()).toEqual([
    "a",
    "b",
    "가",
    "x",
    "나",
    "x",
  ]);
});

it("format_convert makes a PDF of Markdown", async () => {
  const { call, bytes } = await desk({ "a.md": "# 회의록\n\n- 예산" });
  await call("format_convert", { path: "a.md", output: "a.pdf" });
  expect(await pdfText(await bytes("a.pdf"))).toMatch(/회의록.*예산/);
});

it("a Word file is printed with its own layout", async () => {
  const { data } = await createDocx("Text", { title: "T", cover: true });
  const { call, bytes } = await desk({ "a.docx": data });
  await call("format_convert", { path: "a.docx", output: "a.pdf" });
  expect((await readDocument(await bytes("a.pdf"))).blocks.filter(({ type }) => type === "page")).toHaveLength(2);
});
