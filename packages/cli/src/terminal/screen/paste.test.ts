import { expect, it } from "vitest";
import { withWholePastes } from "./paste.js";

it.each([1, 2, 5, 7, 64])("hands over a paste that comes in pieces of %i all at once, and loses no key", (size) => {
  const pasted = `\x1b[200~${"값\t".repeat(500)}\x1b[201~`;
  const input = `a${pasted}b${pasted}\r`;
  const decoded: string[] = [];
  const feed = withWholePastes((text) => decoded.push(text));
  for (let at = 0; at < input.length; at += size) feed(input.slice(at, at + size));
  expect(decoded.join("")).toBe(input);
  expect(decoded.filter((text) => text.length > 900)).toHaveLength(2);
});
