import { expect, it } from "vitest";
import { z } from "zod";
import { createAgent, defineTool, textOf } from "../index.js";
import { playedModel } from "../model/model.fixture.js";

const define = (input, execute = () => "ok") => defineTool({ name: "t", description: "T.", input, execute });
const callWith = (tool, input = {}) => createAgent({ model: playedModel(), tools: [tool] }).callTool("t", input);

it("shows the model the input side of the schema, without noise", () => {
  expect(define(z.object({ n: z.int().describe("How many."), all: z.boolean().default(false) })).inputSchema).toEqual({
    type: "object",
    properties: { n: { type: "integer", description: "How many." }, all: { type: "boolean", default: false } },
    required: ["n"],
  });
});

it("hands execute the parsed input", async () => {
  const input = z.object({ list: z.string().transform((text) => text.split(",")), all: z.boolean().default(true) });
  expect(textOf(await callWith(define(input, JSON.stringify), { list: "a,b" }))).toBe('{"list":["a","b"],"all":true}');
});

it.each([
  ["zod", z.object({ path: z.string(), limit: z.number() })],
  [
    "JSON Schema",
    { type: "object", properties: { path: { type: "string" }, limit: { type: "number" } }, required: ["path"] },
  ],
])("names each wrong field under %s", async (_, input) => {
  const result = await callWith(define(input), { limit: "ten" });
  expect(result.isError).toBe(true);
  expect(textOf(result)).toMatch(/at path[\s\S]*at limit[\s\S]*call it again/);
});

it("keeps a tool callable whose JSON Schema zod cannot express", async () => {
  expect(textOf(await callWith(define({ type: "object", not: { required: ["a"] } }), { b: 1 }))).toBe("ok");
});

it.each([
  [42, "42"],
  [undefined, ""],
  [{ rows: 1 }, '{"rows":1}'],
  [{ content: null }, '{"content":null}'],
  [{ content: ["a"] }, '{"content":["a"]}'],
  [{ content: "text", details: { summary: "s" } }, "text"],
])("turns the output %j into content that a log can hold", async (output, text) => {
  expect((await callWith(define(z.object({}), async () => output))).content).toEqual([{ type: "text", text }]);
});

it("refuses a name that providers refuse", () => {
  expect(() => defineTool({ name: "a b", description: "", input: {}, execute: () => "" })).toThrow(
    /cannot name a tool/,
  );
});

it("says what is missing when a tool needs files and the agent has no workspace", async () => {
  const tool = define(z.object({}), (_, { workspace }) => workspace.read("a"));
  expect(textOf(await callWith(tool))).toMatch(/Pass `workspace`/);
});
