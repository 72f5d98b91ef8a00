import { getLlama } from "node-llama-cpp";
import { beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { callGrammar } from "./grammar.js";

const tree = z.object({
  label: z.string(),
  get children() {
    return z.array(tree).optional();
  },
});
const inputs = {
  read: z.object({ offset: z.int().optional(), path: z.string(), limit: z.int().optional() }),
  sheet: z.object({ rows: z.array(z.union([z.number(), z.null(), z.object({ formula: z.string() })])).min(1) }),
  찾기: z.object({ 'in"': z.enum(["a\\b", "한글"]).optional(), env: z.record(z.string(), z.boolean()).optional() }),
  none: z.object({}),
  tree,
};

let grammar: { _testText(text: string): boolean };
beforeAll(async () => {
  const tools = Object.entries(inputs).map(([name, input]) => ({ name, inputSchema: z.toJSONSchema(input) }));
  const llama = await getLlama({ build: "never", gpu: false });
  grammar = await llama.createGrammar({ grammar: callGrammar(tools) });
}, 120_000);

// llama.cpp's own matcher judges, and it needs no model.
const accepts = (name, input) => grammar._testText(`{"name": "${name}", "arguments": ${input}}`);

test.each([
  ["read", '{"path": "보고서 \\"1\\"\\n😀.md"}'],
  ["read", '{"path":"a","limit":5,"offset":-1}'],
  ["sheet", '{"rows": [1.5e3, null, {"formula": "A1"}]}'],
  ["찾기", '{"env": {"CI": true}, "in\\"": "a\\\\b"}'],
  ["찾기", "{}"],
  ["none", "{}"],
  ["tree", '{"label": "a", "children": [{"label": "b", "children": []}]}'],
])("the grammar lets %s take %s", (name, input) => {
  expect(accepts(name, input)).toBe(true);
});

test.each([
  ["write", "{}"],
  ["read", "{}"],
  ["read", '{"path": 1}'],
  ["read", '{"path": "a", "limit": 1.5}'],
  ["read", '{"path": "a", "rows": []}'],
  ["read", '{"path": "a",}'],
  ["read", '{"path": "two\nlines"}'],
  ["read", '{"path": "C:\\Users"}'],
  ["sheet", '{"rows": []}'],
  ["찾기", '{"in\\"": "other"}'],
  ["tree", '{"label": "a", "children": [{}]}'],
])("the grammar keeps %s from taking %s", (name, input) => {
  expect(accepts(name, input)).toBe(false);
});
