import fc from "fast-check";
import { expect, it } from "vitest";
import { createChart } from "../index.js";
import { descendants, parseXml } from "../ooxml/xml.js";
import { desk } from "../testing/tools.fixture.js";

const svgOf = async (chart) => Buffer.from(await createChart(chart)).toString();

it("draws bars in proportion, from zero", async () => {
  const svg = parseXml(
    await svgOf({ kind: "bar", title: "T", categories: ["a", "b"], series: [{ name: "s", values: [100, "1,000"] }] }),
  );
  const [, small, large] = descendants(svg, "rect").map(({ attributes }) => Number(attributes.height));
  expect(large / small).toBeCloseTo(10, 0);
});

it("keeps every bar and point inside the picture", async () => {
  const value = fc.option(
    fc.oneof(
      fc.constant(0),
      fc.integer(),
      fc.integer({ min: -999, max: 999 }).map((n) => n / 1000),
    ),
  );
  const rows = fc.array(fc.tuple(value, value), { minLength: 1, maxLength: 20 });
  const kinds = fc.record({ kind: fc.constantFrom("bar", "line"), stacked: fc.boolean(), horizontal: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(rows, kinds, async (data, look) => {
      const series = [0, 1].map((column) => ({ name: "<&>", values: data.map((row) => row[column]) }));
      const text = await svgOf({ ...look, categories: data.map((_, index) => `항목 ${index}`), series });
      expect(text).not.toMatch(/NaN|Infinity/);
      const svg = parseXml(text);
      for (const { attributes: at } of descendants(svg, "rect", "circle")) {
        const [x, y] = [Number(at.x ?? at.cx ?? 0), Number(at.y ?? at.cy ?? 0)];
        expect(
          Math.min(x, y, svg.attributes.width - x - (at.width ?? 0), svg.attributes.height - y - (at.height ?? 0)),
        ).toBeGreaterThanOrEqual(0);
      }
    }),
    { seed: 6, numRuns: 60 },
  );
});

it("saves the format that the path names, and names a wrong field", async () => {
  const { call, bytes, text } = await desk();
  const chart = { kind: "pie", categories: [2025, 2026], series: [{ name: "s", values: [1, 3] }] };
  for (const path of ["c.png", "c.html", "c"]) await call("chart_create", { path, ...chart });
  expect((await bytes("c.png")).toString("latin1", 1, 4)).toBe("PNG");
  expect(await text("c.html")).toMatch(/^<!doctype html>.*>75%</s);
  expect(await text("c.svg")).toMatch(/^<svg .*>75%</);
  expect((await call("chart_create", { path: "c", ...chart, categories: ["a"] })).text).toContain("series[0].values");
});
