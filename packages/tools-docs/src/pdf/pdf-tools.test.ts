import { PDFDocument, StandardFonts } from "@cantoo/pdf-lib";
import { createAgent, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace } from "@keelson/tools-fs";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { createDocx, documentTools } from "../index.js";
import { markdownOf, pdf } from "../testing/files.fixture.js";
import { desk } from "../testing/tools.fixture.js";
import { inReadingOrder } from "./read/direction.js";

const pagesNamed = (...texts) => pdf(texts.map((text) => [[text, 72, 200]]));
const wordsIn = async (data) =>
  (await markdownOf(data))
    .replace(/<!--.*?-->/g, "")
    .trim()
    .split(/\s+/);
const PICTURE = await createCanvas(60, 80).encode("png");

test("merges chosen pages in order, and splits again", async () => {
  const { call, bytes } = await desk({
    "a.pdf": pagesNamed("One", "Two", "Three"),
    "b.pdf": pagesNamed("Four"),
    "c.pdf": "x",
  });
  await call("pdf_merge", { files: ["b.pdf", { path: "a.pdf", pages: "2-" }], output: "all" });
  expect(await wordsIn(await bytes("all.pdf"))).toEqual(["Four", "Two", "Three"]);
  await call("pdf_split", { path: "a.pdf", folder: "out", parts: ["1-2", 3] });
  expect([await wordsIn(await bytes("out/a-1.pdf")), await wordsIn(await bytes("out/a-2.pdf"))]).toEqual([
    ["One", "Two"],
    ["Three"],
  ]);
  expect((await call("pdf_split", { path: "a.pdf", folder: "out" })).text).toContain("out/a-1.pdf exists");
  expect((await call("pdf_merge", { files: ["a.pdf", "c.pdf"], output: "x.pdf" })).text).toMatch(/^c.pdf: .*damaged/);
  expect((await call("pdf_merge", { files: ["a.pdf"], output: "a.pdf" })).text).toContain("would be lost");
});

async function form() {
  const file = await PDFDocument.create();
  const [page, fields] = [file.addPage(), file.getForm()];
  fields.createTextField("성명").addToPage(page, { x: 50, y: 700, width: 200, height: 24 });
  fields.createCheckBox("agree").addToPage(page, { x: 50, y: 650 });
  const list = fields.createDropdown("size");
  list.addOptions(["S", "L"]);
  list.addToPage(page, { x: 50, y: 550 });
  return file.save();
}

test("lists a form's fields, and fills them with Korean that shows and survives a merge", async () => {
  const { call, bytes } = await desk({ "f.pdf": await form() });
  const edit = async (...pairs) =>
    (
      await call("document_edit", {
        path: "f.pdf",
        output: "g.pdf",
        edits: pairs.map(([at, value]) => ({ op: "set", at, value })),
      })
    ).text;
  expect(await edit()).toContain('"성명": ""\n"agree": false\n"size": "", one of S | L');
  expect(await edit(["size", "XL"])).toContain("give one of S | L");
  expect(await edit(["name", "x"])).toMatch(/names no field.*"성명"/s);
  await edit(["성명", "김철수"], ["agree", true], ["size", "l"]);
  expect(await markdownOf(await bytes("g.pdf"))).toContain("| 성명 | 김철수 |\n| agree | Yes |\n| size | L |");
  await call("pdf_merge", { files: ["g.pdf"], output: "h.pdf" });
  expect(await markdownOf(await bytes("h.pdf"))).toContain("| 성명 | 김철수 |");
  const flat = await PDFDocument.load(await bytes("g.pdf"));
  flat.getForm().flatten({ updateFieldAppearances: false });
  expect(await markdownOf(await flat.save({ updateFieldAppearances: false }))).toContain("김철수");
});

async function callAs(vision, files, input) {
  const { root } = await desk(files);
  const model = scriptedModel([]);
  const agent = createAgent({
    model: { ...model, info: { ...model.info, vision } },
    workspace: diskWorkspace(root),
    tools: documentTools(),
  });
  return agent.callTool("document_read", input);
}

test("a scan with a stamp goes to a model that can see as a picture", async () => {
  const file = await PDFDocument.create();
  const page = file.addPage();
  page.drawImage(await file.embedPng(PICTURE), { width: page.getWidth(), height: page.getHeight() });
  page.drawText("Scanned by an app", { x: 20, y: 20, size: 8 });
  const result = await callAs(true, { "s.pdf": await file.save() }, { path: "s.pdf" });
  expect(textOf(result)).toContain("Scanned page");
  expect(result.content.map(({ type }) => type)).toEqual(["text", "text", "image"]);
});

test("the pictures of a Word file can be seen without LibreOffice", async () => {
  const { data } = await createDocx(`![logo](data:image/png;base64,${PICTURE.toString("base64")})`);
  const { content } = await callAs(true, { "a.docx": data }, { path: "a.docx", pictures: 1 });
  expect(await loadImage(Buffer.from(content[1].data, "base64"))).toMatchObject({ width: 60, height: 80 });
});

test("a line through words strikes them out, and one under them or across the page does not", async () => {
  const file = await PDFDocument.create();
  const [page, font] = [file.addPage(), await file.embedFont(StandardFonts.Helvetica)];
  const x = (text) => 72 + font.widthOfTextAtSize(text, 12);
  page.drawText("It will illicitly cost 400 450 a month", { x: 72, y: 500, size: 12, font });
  const line = (from, to, y) => page.drawLine({ start: { x: from, y }, end: { x: to, y }, thickness: 0.6 });
  line(x("It will illicitly cost "), x("It will illicitly cost 400"), 503.5);
  line(72, x("It will"), 498.5);
  line(20, 580, 504);
  expect(await markdownOf(await file.save())).toContain("It will illicitly cost ~~400~~ 450 a month");
});

test.each([
  [
    "a raised digit",
    [
      ["Load 10", 72, 200],
      ["3", 108.2, 196, 6],
      ["kg of sand", 115, 200],
    ],
    "Load 10<sup>3</sup> kg",
  ],
  [
    "text that is drawn again later",
    [
      ["Total due", 72, 200],
      ["Next line", 72, 240],
      ["Total due", 72.3, 200],
    ],
    "Total due\n\nNext line",
  ],
  [
    "values that were put on a printed form",
    [
      ["Name of the applicant", 72, 200],
      ["Address for letters", 72, 225],
      ["Purpose of the visit", 72, 250],
      ["Kim Min-su and family", 250, 199],
      ["12 Harbour Road, Busan", 250, 224],
      ["Inspection of the berth", 250, 249],
    ],
    "| Address for letters | 12 Harbour Road, Busan |",
  ],
  [
    "narrow text boxes side by side",
    [
      ["Ships leave", 72, 200],
      ["at dawn.", 72, 212],
      ["Fees are", 200, 200],
      ["due in May.", 200, 212],
    ],
    "Ships leave\nat dawn.\n\nFees are\ndue in May.",
  ],
  [
    "rows beside a merged label",
    [
      ["Road", 72, 180],
      ["Lanes", 150, 180],
      ["Area", 220, 180],
      ["6", 150, 200],
      ["1.33", 220, 200],
      ["Main", 72, 207],
      ["4", 150, 214],
      ["0.67", 220, 214],
    ],
    "| Main | 6 | 1.33 |\n| | 4 | 0.67 |",
  ],
])("lays out %s", async (_kind, texts, expected) => {
  const text = await markdownOf(pdf([texts]));
  expect(text).toContain(expected);
  expect(text).not.toMatch(/Total due.*Total due/s);
});

test("pieces of a right-to-left line are read from the right, and Latin words in it from the left", () => {
  expect(inReadingOrder(["שקלים ליום", " ", "250", " ", "Air", " ", "Bus", " ", "המחיר הוא"])).toBe(
    "המחיר הוא Air Bus 250 שקלים ליום",
  );
});
