import { expect, it } from "vitest";
import { inFigures } from "./myriads.js";

it.each([
  ["4만 원", "40000 원"],
  ["1만 2천 원", "12000 원"],
  ["1억 5천만 원", "150000000 원"],
  ["2만5000원", "25000원"],
  ["改成1.5万元", "改成15000元"],
  ["3,000만 원", "30000000 원"],
])("writes %s in figures for a file that does", (said, figures) => {
  expect(inFigures(said, "LIMIT = 50000")).toBe(figures);
});

it.each(["한도는 5만 원, 배송비는 3000원", "retries = 3"])("leaves the request as it is for %j", (file) => {
  expect(inFigures("4만 원", file)).toBe("4만 원");
});
