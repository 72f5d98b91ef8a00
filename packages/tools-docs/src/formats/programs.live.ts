// What needs LibreOffice, poppler, Tesseract with its Korean data, and a Korean font.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PDFDocument } from "@cantoo/pdf-lib";
import { expect, test } from "vitest";
import which from "which";
import { createDocx, createPdf, createPptx, createXlsx, readDocument, toText } from "../index.js";
import { drawPages } from "../pdf/read/images.js";
import { markdownOf } from "../testing/files.fixture.js";
import { desk } from "../testing/tools.fixture.js";

const has = (...programs) => programs.every((name) => which.sync(name, { nothrow: true }));
const slides = ["Offer", "Backup", "Terms"].map((title) => ({
  type: "slide",
  title,
  notes: "SECRET",
  hidden: title === "Backup",
  blocks: [],
}));

test.runIf(has("soffice"))("a PDF of some slides or of one sheet has those alone", async () => {
  const book = await createXlsx([
    {
      name: "Rates",
      rows: [
        ["SECRET", "v"],
        ["a", 21],
      ],
    },
    {
      name: "Quote",
      rows: [
        ["k", "v"],
        ["Tea", { formula: "Rates!B2*2" }],
      ],
    },
  ]);
  const { call, bytes } = await desk({ "a.pptx": (await createPptx({ blocks: slides })).data, "a.xlsx": book.data });
  await call("format_convert", { path: "a.pptx", output: "a.pdf", pages: "2-3" });
  await call("format_convert", { path: "a.xlsx", output: "b.pdf", sheet: "Quote" });
  const text = (await markdownOf(await bytes("a.pdf"))) + (await markdownOf(await bytes("b.pdf")));
  expect(text).toMatch(/Terms.*Tea.*42/s);
  expect(text).not.toMatch(/SECRET|Offer|Backup/);
});

test.runIf(has("soffice"))("a .ppt file is read through LibreOffice", async () => {
  const { root } = await desk({ "a.pptx": (await createPptx({ blocks: slides })).data });
  execFileSync(
    "soffice",
    [`-env:UserInstallation=file://${root}/profile`, "--headless", "--convert-to", "ppt", "a.pptx"],
    { cwd: root, stdio: "ignore" },
  );
  expect(await markdownOf(readFileSync(join(root, "a.ppt")), { pages: 3 })).toContain("Slide 3: Terms");
});

test.runIf(has("soffice", "tesseract"))("a Korean scan is read by OCR", async () => {
  const printed = await createPdf((await createDocx("임대 계약 기간은 2026년까지")).data);
  const scan = await PDFDocument.create();
  const page = scan.addPage();
  page.drawImage(await scan.embedPng((await drawPages(printed, 1)).images[0].png), page.getSize());
  expect(toText(await readDocument(await scan.save(), { scans: "ocr" }))).toMatch(/계약.*2026/);
});

test.runIf(has("pdftotext"))("Korean in a form field shows in another viewer", async () => {
  const form = await PDFDocument.create();
  form.getForm().createTextField("name").addToPage(form.addPage());
  const { call, root } = await desk({ "f.pdf": await form.save() });
  await call("document_edit", { path: "f.pdf", edits: [{ op: "set", at: "name", value: "김철수" }] });
  expect(execFileSync("pdftotext", [join(root, "f.pdf"), "-"], { encoding: "utf8" })).toContain("김철수");
});
