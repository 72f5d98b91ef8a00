import { expect, it } from "vitest";
import { createPptx } from "../../library.js";
import { EMU_PER_POINT } from "../../ooxml/paint.js";
import { partText } from "../../testing/tools.fixture.js";

const slideOf = async (block) =>
  partText((await createPptx(`## Title\n\n${block}\n:::`)).data, "ppt/slides/slide1.xml");

it.each(["::: kpi\nSales | 12\nCosts | 9\nStaff | 4", "::: timeline\nMay | Start\nJune | Pilot\nJuly | Launch"])(
  "cards and steps that are alone reach into the slide's lowest quarter (%#)",
  async (block) => {
    const boxes = [...(await slideOf(block)).matchAll(/<a:off x="\d+" y="(\d+)"\/><a:ext cx="\d+" cy="(\d+)"/g)];
    expect(Math.max(...boxes.map(([, y, height]) => Number(y) + Number(height))) / EMU_PER_POINT).toBeGreaterThan(
      540 * 0.75,
    );
  },
);

it("long figures get wider cards, and stay large", async () => {
  const slide = await slideOf(`::: kpi${"\n매출 | 1,234,567,890원".repeat(4)}`);
  expect(Number(/sz="(\d+)"[^>]*>(?:(?!<a:rPr).)*1,234/s.exec(slide)[1])).toBeGreaterThanOrEqual(3200);
});
