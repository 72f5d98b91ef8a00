import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { createPptx, editDocument } from "../../library.js";
import { blocksText } from "../../render/text.js";
import { changedParts, partNames } from "../../testing/parts.fixture.js";
import { slidesRead, valuesIn } from "../../testing/read-back.fixture.js";
import { ooxmlProblems } from "../../testing/validate.fixture.js";

const picture = (width, height) =>
  `data:image/svg+xml;base64,${btoa(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`)}`;

const { data: DECK } = await createPptx(`# Review

## Plans

- Hire two people
  - One in Seoul
- Open in Osaka

Notes: Go slowly.

## Sales

::: chart bar Revenue
Quarter,2025
Q1,10
Q2,20
Q3,25
:::

## Costs

| Item | Q1 |
|---|--:|
| Rent | 5 |
| Pay | 9 |
| **Total** | **14** |

## Team

![Team](${picture(400, 200)})
`);

async function edited(...edits) {
  const result = await editDocument(DECK, edits);
  const [slides, parts] = [await slidesRead(result.data), unzipSync(result.data)];
  const text = (number) => blocksText(slides[number - 1].blocks);
  return {
    ...result,
    slides,
    parts,
    text,
    titles: slides.map(({ title }) => title),
    xml: (name) => strFromU8(parts[name]),
  };
}

describe("slides", () => {
  it("are inserted in the deck's layouts, moved and deleted, and the result gives their order", async () => {
    const { titles, changes, data, slides } = await edited(
      {
        op: "insert",
        after: "slide 2",
        markdown: "## 위험\n\n- 환율\n\nNotes: 짧게\n\n## Next\n\n| a |\n|---|\n| 1 |",
      },
      { op: "move", at: "slides 3-4", before: "slide 2" },
      { op: "delete", at: "slide 5" },
      { op: "comment", at: "환율", text: "Source?" },
    );
    expect(titles).toEqual(["Review", "위험", "Next", "Plans", "Costs", "Team"]);
    expect(slides[1]).toMatchObject({
      notes: "짧게",
      blocks: [{ type: "list" }, { kind: "comment", author: "Keelson" }],
    });
    expect(changes[0]).toBe("The slides are now: 1 Review; 2 위험; 3 Next; 4 Plans; 5 Costs; 6 Team");
    expect(partNames(data, /chart.*\./)).toEqual([]);
    expect(changedParts(DECK, data).filter((name) => /Layout|slideMaster|slides\/slide[1245]\.xml/.test(name))).toEqual(
      [],
    );
    expect(await ooxmlProblems(data, "pptx")).toEqual([]);
  });

  it("have notes that are set, whether or not there were any", async () => {
    const notes = (number, value) => ({ op: "set", at: `slide ${number} notes`, value });
    const { slides } = await edited(notes(2, "One\nTwo"), notes(3, "New"), {
      op: "set",
      at: "slide 3 title",
      value: "매출",
    });
    expect(slides.slice(1, 3)).toMatchObject([{ notes: "One\nTwo" }, { notes: "New", title: "매출" }]);
  });
});

describe("bullets", () => {
  it("are added after their neighbour's sub-items, moved with their own, and removed", async () => {
    const { changes, data } = await edited(
      { op: "insert", after: "Hire two", markdown: "- Buy **desks**\n  - [Oak](https://example.com/)" },
      { op: "insert", after: "slide 2", markdown: "Last" },
      { op: "move", at: "Hire two", after: "Last" },
      { op: "delete", at: "slide 2: Osaka" },
      { op: "format", at: "Last", color: "C00000", bold: true },
    );
    expect(changes[0]).toMatch(
      /^slide 2: Plans.*Buy desks.*Oak.*Last.*Hire two people.*One in Seoul \/ Notes: Go slowly/,
    );
    expect(changes[0]).not.toContain("Osaka");
    expect(await ooxmlProblems(data, "pptx")).toEqual([]);
  });

  it("shrink to stay on the slide, and past that get a warning", async () => {
    const add = (count) => edited({ op: "insert", after: "Osaka", markdown: "- One more point\n".repeat(count) });
    const [some, many] = [await add(8), await add(30)];
    expect([some.warnings, some.xml("ppt/slides/slide2.xml")]).toEqual([[], expect.stringContaining("fontScale")]);
    expect(many.warnings).toEqual([expect.stringContaining("On slide 2")]);
  });
});

describe("a table", () => {
  it("takes rows and columns in its neighbours' formats, and keeps its width", async () => {
    const { text, xml, data } = await edited(
      { op: "insert", before: "Total", rows: [["Travel", 2]] },
      { op: "insert", after: "slide 4 table", columns: [["Q2", 6, 10, 3, 19]] },
      { op: "set", at: "Total > Q1", value: 16 },
      { op: "move", at: "Travel", before: "Rent" },
      { op: "delete", at: "slide 4 table row 4" },
    );
    expect(text(4)).toBe("Item\tQ1\tQ2\nTravel\t2\t3\nRent\t5\t6\nTotal\t16\t19");
    const widths = [...xml("ppt/slides/slide4.xml").matchAll(/gridCol w="(\d+)"/g)].map(([, width]) => Number(width));
    const frame = Number(/<p:xfrm>.*?cx="(\d+)"/.exec(xml("ppt/slides/slide4.xml"))[1]);
    expect(widths.reduce((sum, width) => sum + width)).toBeCloseTo(frame, -1);
    expect(await ooxmlProblems(data, "pptx")).toEqual([]);
  });

  it("takes a last row above its total, and says what the total should be", async () => {
    const { text, warnings } = await edited({ op: "insert", after: "slide 4 table", rows: [["Travel", "2"]] });
    expect([text(4), warnings]).toEqual([
      expect.stringMatching(/Travel\t2\nTotal/),
      [expect.stringContaining('16 under "Q1"')],
    ]);
  });

  it("grows and shrinks to a new set of rows", async () => {
    const { text } = await edited({
      op: "set",
      at: "slide 4 table",
      rows: [
        ["a", "b", "c"],
        [1, 2],
      ],
    });
    expect(text(4).trim()).toBe("a\tb\tc\n1\t2");
  });
});

it("a chart's data is set in the chart and in its workbook", async () => {
  const rows = [
    ["Quarter", "2025", "2026"],
    ["Q1", 11, "1,200"],
    ["Q2", 21, null],
  ];
  const { slides, parts, data, xml } = await edited({ op: "set", at: "slide 3 chart", rows });
  expect(xml("ppt/charts/chart1.xml")).toContain("<c:legend>");
  expect(slides[2].blocks).toMatchObject([
    { categories: ["Q1", "Q2"], series: [{ values: [11, 21] }, { name: "2026", values: [1200, null] }] },
  ]);
  expect(await valuesIn(parts["ppt/embeddings/chart-data1.xlsx"])).toEqual([rows[0], ["Q1", 11, 1200], ["Q2", 21]]);
  expect(await ooxmlProblems(data, "pptx")).toEqual([]);
});

it("a new picture keeps its proportions inside the old frame, and the old one leaves the file", async () => {
  const { xml, data } = await edited({ op: "set", at: "slide 5 picture", image: picture(100, 200) });
  const [, width, height] = /<p:pic>.*cx="(\d+)" cy="(\d+)"/s.exec(xml("ppt/slides/slide5.xml"));
  expect([width / height, partNames(data, /media.*\./)]).toEqual([expect.closeTo(0.5), ["ppt/media/image2.png"]]);
});

it.each([
  [{ op: "delete", at: "slide 9" }, "edits[0].at: there is no slide 9"],
  [{ op: "delete", at: "Plans" }, "those words are a title"],
  [{ op: "delete", at: "in" }, 'several places: "slide 2: One in Seoul"'],
  [{ op: "set", at: "slide 2 chart", rows: [[1]] }, "slide 2 has no chart"],
  [
    {
      op: "set",
      at: "slide 3 chart",
      rows: [
        ["", "a"],
        ["Q1", "many"],
      ],
    },
    "does not fit",
  ],
  [{ op: "set", at: "slide 4 table B9", value: 1 }, "has 4 rows and 2 columns"],
  [{ op: "insert", after: "Rent", rows: [[1, 2, 3]] }, "outside the table"],
])("refuses %o", async (edit, reason) => {
  await expect(edited(edit)).rejects.toThrow(reason);
});
