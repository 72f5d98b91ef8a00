import { defineTool } from "@keelson/core";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { call, steered } from "../steering.fixture.js";

const lines = Array.from({ length: 400 }, (_, n) => `line ${n}`).join("\n");
const files = { "long.txt": lines, ...Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`f${n}.txt`, "same"])) };
const read = (path, more = {}) => call("file_read", { path, ...more });
const run = (script, options = {}) => steered(script, { files, ...options }).run("Go");
const until = (steps, reply) => (_, n) => (n < steps ? reply(n) : "Done.");
const tool = (name, execute) => defineTool({ name, description: "", input: {}, execute });
const untouched = { outcome: "done", nudgedBy: [] };

describe("repeated calls", () => {
  it.each([1, 2, 3, 4, 5])("nudges a cycle of %i once, and ends it within 16 steps", async (period) => {
    const result = await run((_, n) => read(`f${n % period}.txt`));
    expect(result).toMatchObject({ outcome: "stuck", nudgedBy: ["loop:repeated-calls"] });
    expect(result.steps).toBeLessThanOrEqual(16);
  });

  it("sees through the order of arguments and the timings in a result", async () => {
    const result = await run((_, n) => call("process", n % 2 ? { command: "ls", a: 1 } : { a: 1, command: "ls" }));
    expect(result).toMatchObject({ outcome: "stuck", steps: 6, reason: expect.stringContaining("same process call") });
  });

  it.each([
    ["task ids", (n) => `Started subagent-${n}.`],
    ["timestamps", (n) => `2026-01-05T10:00:${10 + n}.000Z ready (pid ${n})`],
    ["request ids", () => `No access. Request ${crypto.randomUUID()}`],
  ])("sees through %s", async (_, answer) => {
    let n = 0;
    const result = await run(() => call("start"), { moreTools: [tool("start", () => answer(n++))] });
    expect(result).toMatchObject({ outcome: "stuck", steps: 6 });
  });

  it.each([
    ["mcp__wiki__search", "stuck"],
    ["task_output", "done"],
  ])("takes a slow %s for a wait only if it is one", async (name, outcome) => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const slow = tool(name, () => {
      vi.setSystemTime(Date.now() + 6000);
      return "Nothing yet.";
    });
    expect(
      (
        await run(
          until(20, () => call(name)),
          { moreTools: [slow] },
        )
      ).outcome,
    ).toBe(outcome);
  });

  it("ends within 16 steps a cycle whose first round had other results", async () => {
    const result = await run((_, n) =>
      n % 5 < 4 ? read(`f${n % 5}.txt`) : call("file_write", { path: "n.txt", content: "x" }),
    );
    expect(result).toMatchObject({ outcome: "stuck", steps: 16, nudgedBy: ["loop:repeated-calls"] });
  });

  it("lets a model that heeds the nudge finish", async () => {
    expect(await run(until(4, () => read("f0.txt")))).toMatchObject({
      outcome: "done",
      nudgedBy: ["loop:repeated-calls"],
    });
  });

  it("nudges before it stops, even when one reply holds the whole loop", async () => {
    const calls = Array(20).fill({ name: "file_read", input: { path: "f0.txt" } });
    expect(await run([{ calls }, "Done."])).toMatchObject({ outcome: "done", nudgedBy: ["loop:repeated-calls"] });
  });

  it("leaves alone a poll whose result changes", async () => {
    let percent = 0;
    const poll = defineTool({ name: "poll", description: "", input: {}, execute: () => `${percent++}%` });
    expect(
      await run(
        until(20, () => call("poll")),
        { moreTools: [poll] },
      ),
    ).toMatchObject(untouched);
  });

  it.each([undefined, "continue", "계속해줘"])("keeps its count across a resume with %j", async (prompt) => {
    const agent = steered(() => read("f0.txt"), { files });
    expect((await agent.run("Go", 4)).outcome).toBe("max_steps");
    expect(await agent.run(prompt)).toMatchObject({ outcome: "stuck", steps: 2, nudgedBy: ["loop:repeated-calls"] });
  });

  it("starts afresh for a new request, and after it has stopped a run", async () => {
    const agent = steered(() => read("f0.txt"), { files });
    await agent.run("Go", 5);
    expect((await agent.run("Read it again")).steps).toBe(6);
    expect((await agent.run()).steps).toBe(6);
  });

  it("says that the changes of a stuck run are unverified", async () => {
    const result = await run((_, n) => (n ? read("f0.txt") : call("file_write", { path: "a.py", content: "x" })));
    expect(result.caveats).toEqual([expect.stringContaining("a.py is unverified")]);
  });
});

describe("repeated failure", () => {
  it("stops the same failure under changing arguments, with new reads in between", async () => {
    const result = await run((_, n) => (n % 2 ? read(`f${n}.txt`) : call("process", { command: `fail ${n}` })));
    expect(result).toMatchObject({ outcome: "stuck", nudgedBy: ["loop:repeated-failure"] });
    expect(result.steps).toBeLessThanOrEqual(16);
  });

  const editThen = (check) => (n) => (n % 2 ? check : call("file_write", { path: "a.py", content: `${n}` }));

  it("stops a test that fails word for word as before, whatever is edited", async () => {
    const result = await run((_, n) => editThen(call("process", { command: "test fail" }))(n));
    expect(result).toMatchObject({ outcome: "stuck", steps: 16, nudgedBy: ["loop:repeated-failure"] });
  });

  it("leaves alone a test whose failure changes with the code", async () => {
    let failing = 20;
    const suite = tool("suite", () => ({
      content: `Failed.\n${failing--} left`,
      isError: true,
      details: { exitCode: 1 },
    }));
    expect(await run(until(30, editThen(call("suite"))), { moreTools: [suite] })).toMatchObject(untouched);
  });

  it("stops failures that differ only by repeating their arguments", async () => {
    const sh = tool("sh", ({ line }) => ({ content: `${line}: not found`, isError: true, details: { exitCode: 127 } }));
    const result = await run((_, n) => call("sh", { line: `guess${n}` }), { moreTools: [sh] });
    expect(result).toMatchObject({ outcome: "stuck", steps: 14 });
  });
});

describe("repeated path", () => {
  it("stops one file being inspected by several tools", async () => {
    const look = (n) =>
      n % 2 ? call("grep", { path: "./f0.txt", pattern: `x${n}` }) : read("f0.txt", { limit: n + 1 });
    expect(await run(until(3, look))).toMatchObject(untouched);
    expect(await run((_, n) => look(n))).toMatchObject({
      outcome: "stuck",
      steps: 8,
      nudgedBy: ["loop:repeated-path"],
    });
  });

  it("leaves alone paging, and searches of a folder", async () => {
    expect(await run(until(30, (n) => read("long.txt", { offset: n * 10 + 1, limit: 10 })))).toMatchObject(untouched);
    expect(await run(until(10, (n) => call("grep", { pattern: `line ${n}$` })))).toMatchObject(untouched);
  });

  it.each([
    ["searches that each find something", (n) => call("grep", { path: "long.txt", pattern: `line ${n}$` })],
    ["reads from one place", (n) => read("long.txt", { offset: 1, limit: 100 - n })],
    ["commands", (n) => (n % 2 ? call("process", { command: `head -${n} "long.txt"` }) : read("x/../long.txt"))],
  ])("gives %s some room after the nudge, and stops them within 16 steps", async (_, look) => {
    expect(await run(until(8, look))).toMatchObject({ outcome: "done", nudgedBy: ["loop:repeated-path"] });
    const result = await run((_, n) => look(n));
    expect(result.outcome).toBe("stuck");
    expect(result.steps).toBeLessThanOrEqual(16);
  });
});

describe("nothing new", () => {
  it.each([
    ["searches that find nothing", (n) => call("grep", { pattern: `absent${n}` })],
    ["guesses at file names", (n) => read(`guess${n}.txt`)],
  ])("stops %s within 16 steps", async (_, reply) => {
    const result = await run((_, n) => reply(n));
    expect(result).toMatchObject({ outcome: "stuck", nudgedBy: ["loop:nothing-new"] });
    expect(result.steps).toBeLessThanOrEqual(16);
  });

  it("stops a cycle that is longer than five calls", async () => {
    expect(await run((_, n) => read(`f${n % 7}.txt`))).toMatchObject({
      outcome: "stuck",
      nudgedBy: ["loop:nothing-new"],
    });
  });

  it("leaves alone reads of new files, even with equal content", async () => {
    expect(await run(until(30, (n) => read(`f${n}.txt`)))).toMatchObject(untouched);
  });
});
