import { defineTool, textOf } from "@keelson/core";
import { expect, it } from "vitest";
import { z } from "zod";
import { call, steered } from "../steering.fixture.js";

const small = { id: "ollama/qwen3:1.7b" };
const FULL = ["path", "offset", "limit", "column", "encoding"];
const offered = ({ model }) =>
  model.requests.map(({ tools }) => Object.keys(tools.find(({ name }) => name === "file_read").inputSchema.properties));

it("shows a small model only the path, until a result tells it to page on", async () => {
  const files = { "short.txt": "one\n", "long.txt": "line\n".repeat(3000) };
  const reads = ["short.txt", "long.txt"].map((path) => call("file_read", { path }));
  const agent = steered([...reads, "Both are read."], { model: small, files });
  await agent.run("What do the files hold?");
  expect(offered(agent)).toEqual([["path"], ["path"], FULL]);
});

it.each([
  ["question", "What is in a.txt?", ["file_read", "grep", "process", "finish"]],
  ["change", "Tidy a.txt", ["file_read", "grep", "process", "file_edit", "file_write", "finish", "give_up"]],
])("offers few tools for a %s", async (intent, prompt, names) => {
  const agent = steered(["No."], { model: { ...small, answers: { intent } }, files: { "a.txt": "one" } });
  await agent.run(prompt, 1);
  expect(
    agent.offered(0).filter((name) => /^(file_(read|edit|write)|grep|glob|process|finish|give_up)$/.test(name)),
  ).toEqual(names);
});

it("shows the arguments when the user names one", async () => {
  const agent = steered(["It is CP949."], { model: small });
  await agent.run("Which encoding does a.txt have?");
  expect(offered(agent)).toEqual([FULL]);
});

it("accepts an argument that it did not show", async () => {
  const files = { "a.txt": "one\ntwo\n" };
  const agent = steered([call("file_read", { path: "a.txt", offset: 2 }), "Two."], { model: small, files });
  await agent.run("What is last?");
  expect(textOf(agent.model.requests[1].messages.find(({ role }) => role === "tool").content[0])).toMatch(/^two/);
});

it("shows a strong model everything", async () => {
  const agent = steered(["Hello."], { model: { id: "vllm/Qwen3-32B" } });
  await agent.run("Hello");
  expect(offered(agent)).toEqual([FULL]);
});

it("offers a small model recall only once something was cut", async () => {
  const recall = defineTool({ name: "recall", description: "Recall.", input: { type: "object" }, execute: () => "" });
  const files = { "a.txt": "one […  cut: recall id 3 …]" };
  const agent = steered([call("file_read", { path: "a.txt" }), "Cut."], { model: small, files, moreTools: [recall] });
  await agent.run("What is there?");
  expect([0, 1].map((step) => agent.offered(step).includes("recall"))).toEqual([false, true]);
});

it("keeps the tools as they are when a search of a missing folder says what to do", async () => {
  const script = [call("grep", { pattern: "x", path: "project" }), "None."];
  const agent = steered(script, { model: small });
  await agent.run("Where is x?");
  const [first, ...later] = agent.model.requests;
  expect(textOf(later[0].messages.findLast(({ role }) => role === "tool").content[0])).toContain(
    'call again with the path "."',
  );
  for (const { tools } of later) expect(JSON.stringify(tools)).toBe(JSON.stringify(first.tools));
});

it("shows a conversion only its two paths", async () => {
  const input = z.object({ path: z.string(), output: z.string(), section: z.string().optional() });
  const convert = defineTool({ name: "format_convert", description: "Convert.", input, execute: () => "" });
  const agent = steered(["No."], {
    model: { ...small, answers: { intent: "change" } },
    files: { "a.csv": "1" },
    moreTools: [convert],
  });
  await agent.run("Convert a.csv to a.xlsx", 1);
  const { inputSchema } = agent.model.requests[0].tools.find(({ name }) => name === "format_convert");
  expect(Object.keys(inputSchema.properties)).toEqual(["path", "output"]);
});
