import { expect, onTestFinished, test, vi } from "vitest";
import { createChart } from "../index.js";
import { docxParts, para, pptxParts, shape, sheetData, xlsxParts, zip } from "../testing/files.fixture.js";
import { folderWith } from "../testing/read-tools.fixture.js";
import { desk, partText } from "../testing/tools.fixture.js";

const FILES = {
  "a.xlsx": zip(
    xlsxParts({
      sheets: {
        S: `${sheetData([
          ["품목", ""],
          ["=1+1", -5],
          ['a,"b"', 2],
        ])}<mergeCell ref="A1:B1"/>`,
        T: sheetData([["t"]]),
      },
    }),
  ),
  "a.docx": zip(docxParts(para("Plan", '<w:outlineLvl w:val="0"/>') + para("&lt;script&gt;x"))),
  "a.pptx": zip(pptxParts(shape("Hello", "title"))),
  "a.md": "# Title\n\n**bold**",
};

test.each([
  ["a.docx", "out.md", "# Plan\n\n\\<script>x\n"],
  ["a.docx", "out.TXT", "Plan\n\n<script>x\n"],
  ["a.docx", "out.html", "<h1>Plan</h1>\n<p>&lt;script&gt;x</p>"],
  ["a.xlsx", "out.html", '<td colspan="2" rowspan="1">품목</td>'],
  ["a.pptx", "out.htm", '<section class="slide" data-number="1"><h2 class="slide-title">Hello</h2>'],
  ["a.md", "out.html", "<strong>bold</strong>"],
])("%s becomes %s", async (path, output, expected) => {
  const { call, saved } = folderWith(FILES);
  expect((await call("format_convert", { path, output })).details.created).toEqual([output]);
  expect(saved(output)).toContain(expected);
});

test("CSV opens right in Excel, and no cell becomes a formula", async () => {
  const { call, saved } = folderWith(FILES);
  await call("format_convert", { path: "a.xlsx", output: "s.csv", sheet: "S" });
  expect(saved("s.csv")).toBe('\ufeff품목,\r\n\'=1+1,-5\r\n"a,""b""",2\r\n');
  expect((await call("format_convert", { path: "a.xlsx", output: "all.csv" })).text).toContain("Set sheet");
});

test.each([
  [{ path: "a.md", output: "./a.md" }, "would be lost"],
  [{ path: "a.docx", output: "a.odt" }, "must end in one of"],
  [{ path: "a.docx", output: "a.csv" }, "no table"],
])("%j is refused", async (input, cause) => {
  const { call, saved } = folderWith(FILES);
  expect(await call("format_convert", input)).toMatchObject({ isError: true, text: expect.stringContaining(cause) });
  expect(saved("a.md")).toBe(FILES["a.md"]);
});

test.each([
  ["docx", "word/document.xml", /<pic:pic\b/g],
  ["pptx", "ppt/slides/slide1.xml", /<p:pic\b/g],
])("a .%s file gets the images beside its Markdown, and a warning for the others", async (extension, part, picture) => {
  const chart = { kind: "pie", categories: ["a"], series: [{ name: "s", values: [1] }] };
  const { call, bytes } = await desk({
    "notes/a.png": await createChart(chart, { format: "png" }),
    "notes/n.md": "## Photos\n\n![here](a.png)\n\n![gone](b.png)\n\n![far](https://example.invalid/c.png)",
  });
  const { text } = await call("format_convert", { path: "notes/n.md", output: `n.${extension}` });
  expect(text.match(/\w\.png was left out/g)).toEqual(["b.png was left out", "c.png was left out"]);
  expect((await partText(await bytes(`n.${extension}`), part)).match(picture)).toHaveLength(1);
});

// On other systems LibreOffice is also looked for where its installer puts it.
test.runIf(process.platform === "linux")("a PDF is said to need LibreOffice", async () => {
  const { root, call } = await desk(FILES);
  vi.stubEnv("PATH", root);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await call("format_convert", { path: "a.md", output: "a.pdf" })).text).toMatch(/needs LibreOffice/);
});
