import { expect, test } from "vitest";
import { z } from "zod";
import { parseFrontMatter } from "./front-matter.js";

const parse = (head) => parseFrontMatter(`---\n${head}\n---\nBody`, z.looseObject({}));

test.each([
  ["argument-hint: [file] [mode]", { "argument-hint": "[file] [mode]" }],
  ["Argument_Hint: [message]", { "argument-hint": "[message]" }],
  ["usage: [a] <b>", { usage: "[a] <b>" }],
  [
    "description: Fixes issue #12, and counts the # of rows",
    { description: "Fixes issue #12, and counts the # of rows" },
  ],
  ["description: Use when: the build fails\n  or hangs", { description: "Use when: the build fails or hangs" }],
  ['description: "Quoted" at the start', { description: '"Quoted" at the start' }],
  ["description: 'It''s here' # a comment", { description: "It's here" }],
  ["description: >-\n  One: two\n  # three", { description: "One: two # three" }],
  ["# a comment\nmode:code # or cowork\n\ntools: [a, b]", { mode: "code", tools: ["a", "b"] }],
  ["paths: *.ts", { paths: "*.ts" }],
  ["paths:\n- **/*.ts\n- !dist", { paths: ["**/*.ts", "!dist"] }],
  ["metadata:\r\n\tversion: 1.10\r\nname:\u3000규칙", { metadata: { version: "1.10" }, name: "규칙" }],
])("%j is read as its author meant", (head, fields) => {
  expect(parse(head)).toMatchObject({ fields, body: "Body" });
});

test("dashes around no field are horizontal rules", () => {
  expect(parse("Just words")).toEqual({ fields: {}, body: "---\nJust words\n---\nBody", bodyLine: 1 });
});

test.each([
  ["name: x\npaths: [a, b", 3],
  ["name: x\nName: y", 3],
  ["stray\nname: x", 2],
])("%j is refused, with its line", (head, line) => {
  expect(parse(head)).toEqual({
    body: "Body",
    bodyLine: 5,
    problem: { line, text: expect.stringContaining("broken") },
  });
});
