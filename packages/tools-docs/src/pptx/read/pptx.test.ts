import { expect, test } from "vitest";
import { CHART, CHART_MARKDOWN, line, markdownOf, pptxParts, rels, shape, zip } from "../../testing/files.fixture.js";

const oneSlide = async (shapes, links = {}, parts = {}) =>
  (await markdownOf(zip({ ...pptxParts(shapes), "ppt/_rels/slide1.xml.rels": rels(links), ...parts }))).replace(
    "## Slide 1\n\n",
    "",
  );

test("slides come in the order of the show, each with its own notes", async () => {
  const parts = pptxParts(shape("First", "title"), shape("Second", "title") + shape("2", "sldNum"));
  const file = zip({
    ...parts,
    "ppt/slide1.xml": parts["ppt/slide1.xml"].replace("<p:sld>", '<p:sld show="0">'),
    "ppt/_rels/slide2.xml.rels": rels({ n: "notesSlide notes1.xml" }),
    "ppt/notes1.xml": `<p:notes>${shape("Say this", "body")}${shape("1", "sldNum")}</p:notes>`,
  });
  expect(await markdownOf(file)).toBe("## Slide 1: First\n\n> Notes: Say this\n\n## Slide 2 (hidden): Second");
  expect(await markdownOf(file, { pages: "2-" })).toBe("## Slide 2 (hidden): Second");
});

test("groups are opened at any depth", async () => {
  const picture = '<p:pic><p:nvPicPr><p:cNvPr descr="Logo"/></p:nvPicPr></p:pic>';
  expect(await oneSlide(`<p:grpSp>${shape("a")}<p:grpSp>${shape("b")}${picture}</p:grpSp></p:grpSp>`)).toBe(
    "a\n\nb\n\n![Logo]()",
  );
});

test("bullets come from the master, and numbers count from their start", async () => {
  const numbered = '<a:pPr lvl="1"><a:buAutoNum type="alphaLcParenR" startAt="3"/></a:pPr>';
  const body = shape(
    line("a") + line("b", numbered) + line("c", numbered) + line("d", "<a:pPr><a:buNone/></a:pPr>"),
    "body",
  );
  const parts = {
    "ppt/layout.xml": "<p:sldLayout/>",
    "ppt/_rels/layout.xml.rels": rels({ m: "slideMaster master.xml" }),
    "ppt/master.xml": "<m><p:txStyles><p:bodyStyle><a:lvl1pPr><a:buChar/></a:lvl1pPr></p:bodyStyle></p:txStyles></m>",
  };
  expect(await oneSlide(body, { l: "slideLayout layout.xml" }, parts)).toBe("- a\n  - c) b\n  - d) c\n\nd");
});

test("a table keeps its merges", async () => {
  const cell = (text, attributes = "") => `<a:tc ${attributes}><a:txBody>${line(text)}</a:txBody></a:tc>`;
  const rows = `<a:tr>${cell("a", 'gridSpan="2"')}${cell("", 'hMerge="1"')}</a:tr><a:tr>${cell("b")}${cell("c")}</a:tr>`;
  expect(await oneSlide(`<p:graphicFrame><a:tbl>${rows}</a:tbl></p:graphicFrame>`)).toBe("| a | ← |\n|-|-|\n| b | c |");
});

test("a chart gives its data", async () => {
  const frame = '<p:graphicFrame><c:chart r:id="c"/></p:graphicFrame>';
  expect(await oneSlide(frame, { c: "chart c.xml" }, { "ppt/c.xml": CHART })).toBe(CHART_MARKDOWN);
});

test("SmartArt gives its hierarchy, even if that has a cycle", async () => {
  const points = ["Sales", "CEO", "R and D"].map((text) => `<pt modelId="${text}"><t>${line(text)}</t></pt>`).join("");
  const links = [
    ["0", "CEO", 0],
    ["CEO", "Sales", 1],
    ["CEO", "R and D", 0],
    ["Sales", "CEO", 0],
  ]
    .map(([from, to, order]) => `<cxn srcId="${from}" destId="${to}" srcOrd="${order}"/>`)
    .join("");
  const data = `<dataModel><pt modelId="0" type="doc"/>${points}${links}</dataModel>`;
  const frame = '<p:graphicFrame><dgm:relIds r:dm="d"/></p:graphicFrame>';
  expect(await oneSlide(frame, { d: "diagramData d.xml" }, { "ppt/d.xml": data })).toBe(
    "- CEO\n  - R and D\n  - Sales",
  );
});
