import { createAgent, defineTool, textOf } from "@keelson/core";
import { describe, expect, it } from "vitest";
import { call, steered } from "../steering.fixture.js";
import { steering } from "../steering.js";

const files = { "a.txt": "hello" };
const read = call("file_read", { path: "a.txt" });
const cut = (text) => ({ text, truncated: true });

describe("an empty reply", () => {
  it("is asked for again, once", async () => {
    expect(await steered(["", "Here."]).run("Hi")).toMatchObject({ outcome: "done", text: "Here." });
    expect(await steered(() => ({ reasoning: "Hm." })).run("Hi")).toMatchObject({
      outcome: "empty",
      text: "",
      steps: 2,
    });
  });

  it("is not asked for twice across a resume", async () => {
    const agent = steered(() => "");
    await agent.run("Hi", 1);
    expect(await agent.run()).toMatchObject({ outcome: "empty", steps: 1 });
  });

  it("is asked for again each time that asking has led to progress", async () => {
    expect(await steered(["", read, "", "hello"], { files }).run("Hi")).toMatchObject({ outcome: "done", steps: 4 });
  });

  it("is not one that holds a call", async () => {
    expect((await steered([read, "hello"], { files }).run("Hi")).nudgedBy).toEqual([]);
  });
});

describe("a reply cut by the output limit", () => {
  it("is continued and joined, also across a resume", async () => {
    const agent = steered([cut("One, tw"), "o, three."]);
    await agent.run("Count", 1);
    expect(await agent.run()).toMatchObject({ outcome: "done", text: "One, two, three." });
  });

  it("is replaced if the model starts over", async () => {
    expect((await steered([cut("One, tw"), "One, two."]).run("Count")).text).toBe("One, two.");
  });

  it("ends as truncated if it is cut again", async () => {
    expect(await steered([cut("One,"), cut(" two,")]).run("Count")).toMatchObject({
      outcome: "truncated",
      text: "One, two,",
    });
  });

  it("is not a whole reply that lacks a full stop", async () => {
    expect(await steered(["One, two"]).run("Count")).toMatchObject({ outcome: "done", steps: 1 });
  });
});

describe("text that repeats without end", () => {
  it.each([
    ["text_delta", "같은 말을 또 합니다. "],
    ["reasoning_delta", `Wait, ${Array.from({ length: 200 }, (_, n) => n).join(" ")}. `],
    ["tool_call_delta", "\\n"],
  ])("is broken off in a %s, and the second time the run is stuck", async (type, text) => {
    let closed = 0;
    async function* stream() {
      try {
        while (true) yield { type, text, name: "file_write" };
      } finally {
        closed++;
      }
    }
    const result = await createAgent({ model: { id: "x/y", info: {}, stream }, extensions: steering() }).run("Hi")
      .result;
    expect([result.outcome, result.text, closed]).toEqual(["stuck", "", 2]);
  });

  it("is dropped where the output limit ended it, and the model gets another try", async () => {
    const agent = steered([cut("and so on ".repeat(200)), "Short."]);
    expect(await agent.run("Hi")).toMatchObject({ outcome: "done", text: "Short.", nudgedBy: ["runaway-text"] });
    expect(JSON.stringify(agent.model.requests[1].messages)).not.toContain("and so on");
  });

  it.each([
    ["a long table", Array.from({ length: 3000 }, (_, n) => `| row ${n} | 0 | 0 |`).join("\n")],
    ["a repetition that ends", "I will not talk in class.\n".repeat(200)],
  ])("is not %s", async (_, text) => {
    expect(await steered([text]).run("Hi")).toMatchObject({ outcome: "done", text, nudgedBy: [] });
  });
});

describe("tool names", () => {
  const resultIn = (agent) => textOf(agent.model.requests[1].messages.at(-1).content[0]);

  it.each(["read_file", "Read", "functions.file_read", "FILE_READ", "fileRead", "file_read<|channel|>commentary"])(
    "runs %s as file_read",
    async (name) => {
      const agent = steered([call(name, { file_path: "a.txt" }), "Done."], { files });
      await agent.run("Go");
      expect(resultIn(agent)).toContain("hello");
    },
  );

  it("judges an alias under the real tool's name", async () => {
    const rule = {
      name: "rule",
      beforeTool: ({ name }) => (name === "process" ? { verdict: "deny", reason: "No." } : undefined),
    };
    const agent = steered([call("bash", { cmd: "ls" }), "Done."], { agent: { extensions: [rule] } });
    await agent.run("Go");
    expect(resultIn(agent)).toBe("Denied: No.");
  });

  it("leaves alone a real tool that has an alias's name", async () => {
    const bash = defineTool({ name: "bash", description: "", input: {}, execute: () => "the app's own" });
    const agent = steered([call("bash"), "Done."], { moreTools: [bash] });
    await agent.run("Go");
    expect(resultIn(agent)).toBe("the app's own");
  });

  it("gives the nearest names for a near miss, and runs none of them", async () => {
    const agent = steered([call("file_raed", { path: "a.txt" }), "Done."], { files });
    await agent.run("Go");
    expect(resultIn(agent)).toMatch(/^There is no tool named "file_raed". The nearest: file_read(, \w+){0,2}\.$/);
  });
});
