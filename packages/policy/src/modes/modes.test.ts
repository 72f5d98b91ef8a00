import { existsSync } from "node:fs";
import { join } from "node:path";
import { defineTool } from "@keelson/core";
import { describe, expect, it } from "vitest";
import { call, steered } from "../steering.fixture.js";
import { modePrompt } from "./prompts.js";

const tool = (name, description = "Does a thing.") =>
  defineTool({ name, description, input: {}, execute: () => `ran ${name}` });
const many = (prefix, count) => Array.from({ length: count }, (_, n) => tool(`${prefix}${n}`));
const moreTools = [
  tool("zip", "Pack or unpack an archive."),
  tool("excel_create"),
  tool("document_read"),
  ...many("extra_", 12),
];
const EVERYDAY = ["file_read", "file_write", "file_edit", "glob", "grep", "process", "tool_search"];
const sent = (agent) => JSON.stringify(agent.model.requests.at(-1).messages);
const write = call("file_write", { path: "a.txt", content: "x" });

describe("tool exposure", () => {
  it.each([
    ["zip", "zip"],
    ["unpack archives", "zip"],
    ["엑셀 만들기", "excel_create"],
  ])("loads for %j after the everyday tools, and keeps it across a resume", async (query, found) => {
    const agent = steered([call("tool_search", { query }), "Done."], { moreTools });
    await agent.run("Go", 1);
    await agent.run();
    expect([agent.offered(0), agent.offered(1)]).toEqual([EVERYDAY, [...EVERYDAY, found]]);
    expect(agent.model.requests[1].tools.at(-2).description).toBe(agent.model.requests[0].tools.at(-1).description);
  });

  it("names what can be found when a search finds nothing", async () => {
    const agent = steered([call("tool_search", { query: "teleport" }), "Done."], { moreTools });
    await agent.run("Go");
    expect(sent(agent)).toMatch(/No tool matches.*zip/);
  });

  it("runs a tool that is not offered, and only ever extends the request", async () => {
    const agent = steered([call("zip"), call("zip"), call("zip"), call("zpi"), "", "Done."], { moreTools });
    await agent.run("Fix it");
    expect(sent(agent)).toContain("ran zip");
    for (const [n, { messages, tools }] of agent.model.requests.slice(1).entries()) {
      const before = agent.model.requests[n];
      expect(JSON.stringify([tools, messages.slice(0, before.messages.length)])).toBe(
        JSON.stringify([before.tools, before.messages]),
      );
    }
  });

  it("loads what a format or an error names, but not what a file does", async () => {
    const files = { "a.txt": "extra_1", "b.docx": "x" };
    const script = [call("file_read", { path: "a.txt" }), call("file_read", { path: "b.docx" })];
    const agent = steered((_, n) => script[n] ?? "No.", { moreTools, files });
    await agent.run("Is a b.xlsx needed?");
    expect(agent.offered(0)).toEqual([...EVERYDAY, "excel_create"]);
    expect(agent.offered(2)).toEqual([...EVERYDAY, "excel_create", "document_read"]);
  });

  it("does not load a tool that was refused", async () => {
    const agent = steered([call("zip"), "I may not."], {
      moreTools: [{ ...tool("zip"), access: () => ({ writes: ["a.zip"] }) }, ...many("extra_", 12)],
      plan: { isActive: () => true },
    });
    await agent.run("Hi", 2);
    expect(sent(agent)).toContain("Denied:");
    expect(agent.offered(1)).toEqual(agent.offered(0));
  });

  it("offers a few MCP tools directly, and counts many in the description", async () => {
    const [few, lots] = [3, 40].map((count) =>
      steered(["Hi."], { moreTools: [...moreTools, ...many("mcp__hub__t", count)] }),
    );
    await Promise.all([few.run("Hi"), lots.run("Hi")]);
    expect(few.offered(0)).toContain("mcp__hub__t2");
    expect(lots.offered(0)).toEqual(EVERYDAY);
    expect(lots.model.requests[0].tools.at(-1).description).toContain("mcp__hub__* (40)");
  });

  it("offers an app's few tools with no search", async () => {
    const agent = steered(["Hi."], { agent: { tools: [tool("lookup")] } });
    await agent.run("Hi");
    expect(agent.offered(0)).toEqual(["lookup"]);
  });

  it("lets the oldest loaded tools go when they would crowd a small window", async () => {
    const big = ["one", "two", "three"].map((name) => tool(name, "x".repeat(2500)));
    const script = [...big.map(({ name }) => call("tool_search", { query: name })), "Done."];
    const agent = steered(script, { moreTools: big, model: { contextWindow: 8192 } });
    await agent.run("Go");
    expect(agent.offered(-1)).toEqual([...EVERYDAY, "two", "three"]);
  });

  it("offers and runs no tool in chat mode", async () => {
    const agent = steered([write, "I cannot."], { mode: "chat" });
    await agent.run("Create a.docx");
    expect([agent.offered(0), existsSync(join(agent.root, "a.txt"))]).toEqual([[], false]);
  });
});

describe("plan mode", () => {
  function planning(script, answers) {
    const approvals = [];
    const plan = { isActive: () => approvals.length === 0, onApprove: (decision) => void approvals.push(decision) };
    return steered(script, { plan, agent: { ask: async () => answers.shift() } });
  }
  const submit = (plan) => call("plan_submit", { plan });

  it("changes nothing until a plan is approved, and passes on what the user amends", async () => {
    const answers = [{ decision: "no", text: "Use b instead." }, { decision: "yes" }];
    const agent = planning([write, submit("1. a"), submit("1. b"), write, "Done."], answers);
    await agent.run("Go", 2);
    expect(existsSync(join(agent.root, "a.txt"))).toBe(false);
    expect((await agent.run()).nudgedBy).toEqual(["plan-mode", "plan-mode"]);
    expect(existsSync(join(agent.root, "a.txt"))).toBe(true);
    expect(sent(agent)).toContain("Use b instead.");
    expect(agent.offered(-1)).toEqual(agent.offered(0));
  });

  it("does not send back a plan for failing to act", async () => {
    expect((await planning(["First, I will create the file."], []).run("Create a.docx")).steps).toBe(1);
  });
});

it.each([
  [async ({ options }) => ({ decision: "yes", text: options[1] }), "The user answered: 파랑"],
  [undefined, "safest assumption"],
])("puts a question to the user, if there is one", async (ask, expected) => {
  const question = call("user_ask", { question: "Which?", options: ["빨강", "파랑"] });
  const agent = steered([question, "Done."], { canAskUser: true, agent: { ask } });
  await agent.run("Go");
  expect(sent(agent)).toContain(expected);
});

it("states the platform, the shell and the length of a report", () => {
  const prompt = modePrompt({ platform: "Windows", shell: "cmd.exe", report: "simple" });
  expect(prompt).toMatch(/Platform: Windows\. Shell: cmd\.exe\. Paths are relative.*\n.*one or two sentences/);
  expect(modePrompt({ mode: "cowork", shell: "bash" })).not.toContain("bash");
});
