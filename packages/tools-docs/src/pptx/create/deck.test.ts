import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createChart, createPptx, editDocument } from "../../library.js";
import { blocksText } from "../../render/text.js";
import { changedParts, partNames } from "../../testing/parts.fixture.js";
import { slidesRead } from "../../testing/read-back.fixture.js";
import { englishDeck, koreanDeck } from "../../testing/samples.fixture.js";
import { desk, partText } from "../../testing/tools.fixture.js";
import { ooxmlProblems, packageProblems } from "../../testing/validate.fixture.js";
import { THEME_NAMES } from "../../theme/themes.js";
import { findOverflows } from "./overflow.js";

const slideXml = (data, number) => partText(data, `ppt/slides/slide${number}.xml`);
const titles = async (data) => (await slidesRead(data)).map(({ title }) => title);
const bodyOf = async (data) => blocksText((await slidesRead(data)).flatMap(({ blocks }) => blocks));

async function layoutsUsed(data) {
  const names = [];
  for (let number = 1; number <= (await slidesRead(data)).length; number++) {
    const [part] = /slideLayouts\/\w+\.xml/.exec(await partText(data, `ppt/slides/_rels/slide${number}.xml.rels`));
    names.push(/<p:cSld name="([^"]+)"/.exec(await partText(data, `ppt/${part}`))[1]);
  }
  return names;
}

describe("a new deck", () => {
  it("indents all items of a long numbered list alike", async () => {
    const { data } = await createPptx("## T\n\n9. a\n10. b");
    const indents = (await slideXml(data, 1)).match(/marL="\d+" indent="-\d+"/g);
    expect(indents).toEqual([indents[0], indents[0]]);
  });

  it("wraps a table's long cells before its text gets small, and leaves room for a bold total", async () => {
    const long = `|${"word ".repeat(20)}`.repeat(4);
    const xml = await slideXml((await createPptx(`## T\n\n|a|b|c|d|e|\n|-|-|-|-|-|\n|**1,284,500**${long}|`)).data, 1);
    const [points, width, margin] = [/<a:tbl>.*? sz="(\d+)"/s, /gridCol w="(\d+)"/, /tcPr marL="(\d+)"/].map(
      (pattern) => Number(pattern.exec(xml)[1]),
    );
    expect(points).toBe(1200);
    // Its width in DejaVu Sans Bold, in ems.
    expect((width - 2 * margin) / 12700 / 12).toBeGreaterThan(5.64);
  });

  it("keeps a short Korean header on one line in a tight table", async () => {
    const long = `|${"word ".repeat(20)}`.repeat(3);
    const heights = async (header) =>
      (await slideXml((await createPptx(`## T\n\n|${header}|b|c|d|\n|-|-|-|-|\n|1${long}|`)).data, 1)).match(
        /tr h="\d+/,
      )[0];
    expect(await heights("전년 대비")).toBe(await heights("abcdefg"));
  });

  it("keeps the rows of KPI cards on one slide", async () => {
    const cards = [..."abcdefg"].map((name) => `card-${name} | 1,284,500,000 | +1%`).join("\n");
    const { data } = await createPptx(`## T\n\nIntro\n\n::: kpi\n${cards}\n:::\n\n${"- item\n".repeat(3)}`);
    const counts = (await slidesRead(data)).map(({ blocks }) => blocksText(blocks).split("card-").length - 1);
    expect(counts.filter(Boolean)).toEqual([7]);
  });

  it("ends the axis of stacked shares at 100", async () => {
    const chartOf = async (row) =>
      partText((await createPptx(`## T\n::: chart bar stacked\nk,a,b\n${row}\n:::`)).data, "ppt/charts/chart1.xml");
    expect(await chartOf("x,30%,70%")).toContain('<c:max val="100"/>');
    expect(await chartOf("x,30%,90%")).not.toContain("<c:max");
  });

  it("is valid with every block, and with text that XML must escape", async () => {
    const odd =
      '\n## <a> & "b"\u0001\n\n```\n<x/>\n```\n\n::: chart line A & B\n<,1\n&,\n:::\n\n::: chart bar stacked\nk,a,b\nx,1,2\n:::';
    const { data } = await createPptx((await englishDeck()).replace("Quarterly", "R&D") + odd, { theme: "colorful" });
    expect(await ooxmlProblems(data, "pptx")).toEqual([]);
    expect(await partText(data, "docProps/core.xml")).toContain("R&amp;D Business Review");
  });

  it.each(THEME_NAMES)("fits Korean in the %s theme", async (theme) => {
    const { data, summary, warnings } = await createPptx(await koreanDeck(), { theme });
    expect([summary, warnings, await findOverflows(data), await packageProblems(data)]).toEqual([
      "9 slides",
      [],
      [],
      [],
    ]);
    expect(await slideXml(data, 1)).toContain('lang="ko-KR"');
  });

  it("lists its notes master as PowerPoint does, with a theme of its own", async () => {
    const { data } = await createPptx("## A\n\ntext\n\nNotes: Smile");
    const lists = (await partText(data, "ppt/presentation.xml")).match(/(?<=<p:)\w+IdLst/g);
    expect(lists).toEqual(["sldMasterIdLst", "notesMasterIdLst", "sldIdLst"]);
    expect(await partText(data, "ppt/notesMasters/_rels/notesMaster1.xml.rels")).toContain("theme2.xml");
  });

  it("leaves thin slices unlabelled, and keeps long categories level", async () => {
    const { data } = await createPptx(
      "## A\n::: chart pie\na,97\nb,2\nc,1\n:::\n## B\n::: chart bar\nBilling and invoicing,1\nEdge cache,2\n:::",
    );
    const pie = await partText(data, "ppt/charts/chart1.xml");
    expect(pie.match(/(?<=<c:dLbl><c:idx val=")\d/g)).toEqual(["1", "2"]);
    expect(await partText(data, "ppt/charts/chart2.xml")).toContain('<a:bodyPr rot="0"');
    expect(await ooxmlProblems(data, "pptx")).toEqual([]);
  });

  it("chooses a layout for each slide, and fills its placeholders", async () => {
    const { data } = await createPptx(await englishDeck());
    expect((await layoutsUsed(data)).join(", ").replaceAll("Title and ", "")).toBe(
      "Title Slide, Content, Section Header, Chart, Table, Two Content, Two Content, Content, Picture",
    );
    const placeholders = async (number) => (await slideXml(data, number)).match(/(?<=<p:ph )[^/]+/g).slice(0, 2);
    expect(await placeholders(1)).toEqual(['type="ctrTitle"', 'type="subTitle" idx="1"']);
    expect(await placeholders(5)).toEqual(['type="title"', 'type="tbl" idx="1"']);
  });

  it("reads back through document_read", async () => {
    const { call } = await desk();
    await call("pptx_create", { path: "deck.pptx", markdown: await englishDeck() });
    const { text } = await call("document_read", { path: "deck.pptx" });
    expect(text).toMatch(/Storage rose by 18%.*Open with the growth in Asia.*Americas\W+1720\W+1840.*2\. Hire four/s);
  });

  it.each([
    ["# Deck\nBy us\n## A\n- a\n### Sub\n- b", ["Deck", "A"]],
    ["# A\n- a\n# B\n- b", ["A", "B"]],
    ["# Deck\n## Subtitle\n---\n### A\n- a\n\n---\n- b", ["Deck", "A", "A"]],
    ["# Deck\n## Part\n### A\n- a\n### B\n- b", ["Deck", "Part", "A", "B"]],
    ["Only text", [undefined]],
  ])("divides %j into slides", async (markdown, expected) => {
    expect(await titles((await createPptx(markdown)).data)).toEqual(expected);
  });

  it("continues a list with its numbers, and a table under its header", async () => {
    const numbers = Array.from({ length: 24 }, (_, at) => at + 1);
    const list = await createPptx(`## L\n${numbers.map((number) => `${number}. item`).join("\n")}`);
    expect(await titles(list.data)).toEqual(["L (1/3)", "L (2/3)", "L (3/3)"]);
    expect(await bodyOf(list.data)).toBe(numbers.map((number) => `${number}. item`).join("\n"));

    const table = await createPptx(`## T\n|Head|\n|-|\n${numbers.map((number) => `|r${number}|`).join("\n")}`);
    expect((await slidesRead(table.data)).map(({ blocks }) => blocksText(blocks).slice(0, 4))).toEqual([
      "Head",
      "Head",
      "Head",
    ]);
  });

  it("loses no word and overflows no slide, whatever the amount of text", async () => {
    const shapes = [
      (text) => text,
      (text) => `- ${text}\n  - sub`,
      (text) => `### Head\n${text}`,
      (text) => `> ${text}`,
      (text) => `|a|b|\n|-|-|\n|${text}|c|`,
      (text) => `::: columns\n${text}\n|||\nright\n:::`,
    ];
    const blocks = fc.array(fc.tuple(fc.constantFrom(...shapes), fc.integer({ min: 1, max: 400 })), {
      minLength: 1,
      maxLength: 4,
    });
    const property = fc.asyncProperty(blocks, async (chosen) => {
      const markdown = `## T\n\nLead\n\n${chosen.map(([shape, count]) => shape("낱말 ".repeat(count))).join("\n\n")}`;
      const { data, warnings } = await createPptx(markdown);
      expect((await bodyOf(data)).split("낱말").length).toBe(markdown.split("낱말").length);
      expect([warnings, await findOverflows(data)]).toEqual([[], []]);
    });
    await fc.assert(property, { seed: 6, numRuns: 15 });
  });

  it("keeps a picture's proportions, and stores it once", async () => {
    const png = Buffer.from(
      await createChart({ kind: "bar", categories: ["a"], series: [{ name: "s", values: [1] }] }, { format: "png" }),
    );
    const { call, bytes } = await desk({ "a.png": png });
    await call("pptx_create", { path: "a.pptx", markdown: "## A\n![one](a.png)\n## B\n- text ![two](a.png)" });
    const data = await bytes("a.pptx");
    for (const number of [1, 2]) {
      const [, width, height] = /<p:pic>.*?cx="(\d+)" cy="(\d+)"/.exec(await slideXml(data, number));
      expect(width / height).toBeCloseTo(png.readUInt32BE(16) / png.readUInt32BE(20), 3);
    }
    expect(partNames(data, /media\/./)).toHaveLength(1);
  });

  it("links only to safe addresses", async () => {
    const { data } = await createPptx("## A\n[a](javascript:alert(1)) [b](file:///c) [c](https://example.com)");
    expect((await partText(data, "ppt/slides/_rels/slide1.xml.rels")).match(/External/g)).toHaveLength(1);
  });

  it("warns of a title that cannot fit, and review finds text that an edit made too long", async () => {
    expect((await createPptx(`## ${"word ".repeat(150)}\n- a`)).warnings).toEqual([
      expect.stringContaining("title of slide 1"),
    ]);
    const { data } = await editDocument((await createPptx("## A\n- a\n## B\n- b")).data, [
      { find: "b", replace: "word ".repeat(400) },
    ]);
    expect(await findOverflows(data)).toMatchObject([{ slide: 2 }]);
  });

  it("is a target of format_convert", async () => {
    const { call, bytes } = await desk({ "a.csv": "지역,매출\n서울,12\n" });
    await call("format_convert", { path: "a.csv", output: "a.pptx" });
    expect(await bodyOf(await bytes("a.pptx"))).toBe("지역\t매출\n서울\t12");
  });
});

describe("a deck on a template", () => {
  const OLD =
    "# Secret plan\n## Figures\n::: chart bar\nsecret,1\n:::\nNotes: secret\n## Contact\nCall NAME\n\nNotes: Smile";
  const company = async () => (await createPptx(OLD, { theme: "elegant" })).data;

  it("keeps its masters and layouts as they are, and nothing of its slides", async () => {
    const template = await company();
    const { data } = await createPptx("## New\n- a", { template });
    expect(changedParts(template, data).filter((name) => /Master|Layout|theme/.test(name))).toEqual([]);
    for (const name of partNames(data, /\.xml$/)) expect(await partText(data, name)).not.toMatch(/secret/i);
  });

  it("takes copies of chosen slides, each with its own text", async () => {
    const copy = (name, at) => ({ slide: 3, at, edits: [{ find: "NAME", replace: name }] });
    const { data } = await createPptx("## New\n- a", {
      template: await company(),
      copySlides: [copy("Kim"), copy("Lee", 1)],
    });
    expect(await bodyOf(data)).toBe("Call Lee\n- a\nCall Kim");
    expect(await ooxmlProblems(data, "pptx")).toEqual([]);
  });

  it.each([
    [{ template: "a.pptx", copy_slides: [{ slide: 9 }] }, /copy_slides\[0\]\.slide: there is no slide 9/],
    [{ copy_slides: [{ slide: 1 }] }, /copy_slides: .*template/],
    [{ template: "a.txt" }, /template: The file is not/],
    [{ template: "a.pptx", path: "a.pptx" }, /path: it is the template/],
    [{ markdown: " " }, /markdown: it is empty/],
  ])("names the field that is wrong (%#)", async (input, message) => {
    const { call } = await desk({ "a.pptx": await company(), "a.txt": "text" });
    expect((await call("pptx_create", { path: "b.pptx", markdown: "## A", ...input })).text).toMatch(message);
  });
});
