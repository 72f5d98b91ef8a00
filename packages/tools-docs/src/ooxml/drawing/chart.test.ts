import { expect, test } from "vitest";
import { parseXml } from "../xml.js";
import { readChart } from "./chart.js";

const points = (values) =>
  Object.entries(values)
    .map(([at, value]) => `<pt idx="${at}"><v>${value}</v></pt>`)
    .join("");
const chartOf = (series) =>
  readChart(parseXml(`<space><chart><plotArea><barChart><ser>${series}</ser></barChart></plotArea></chart></space>`));

test("every category of a group carries the group's name", () => {
  const levels = `<lvl>${points(["CA", "NY", "서울"])}</lvl><lvl>${points({ 0: "US", 2: "KR" })}</lvl>`;
  expect(chartOf(`<cat>${levels}</cat>`).categories).toEqual(["US CA", "US NY", "KR 서울"]);
});

test("a bubble's size is a series of its own", () => {
  const series = `<tx><v>A</v></tx><yVal>${points([2])}</yVal><bubbleSize>${points([30])}</bubbleSize>`;
  expect(chartOf(series).series).toEqual([
    { name: "A", values: [2] },
    { name: "A size", values: [30] },
  ]);
});

test("a chart that was saved without its data names the cells that it draws", () => {
  expect(chartOf("<val><numRef><f>S!$D$2:$D$3</f></numRef></val>").series).toEqual([
    { name: "S!$D$2:$D$3", values: [] },
  ]);
});
