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

describe("a reply that should have acted", () => {
  it.each(["Sure. Let me read the file.", "먼저 파일을 확인하겠습니다."])("is sent back: %s", async (promise) => {
    const result = await steered([promise, read, "It says hello."], { files }).run("What is in a.txt?");
    expect(result).toMatchObject({ text: "It says hello.", nudgedBy: ["missed-action"] });
  });

  it.each([
    ["balanced", 3],
    ["tool_call_strict", 5],
  ])("is sent back as often as %s allows, and then the user is told", async (profile, steps) => {
    const result = await steered(() => "I will now check it.", { profile }).run("Go");
    expect(result).toMatchObject({ steps, caveats: [expect.stringContaining("did not take the step")] });
  });

  it("is told to call, and not to go on, when a small model's talk is cut off", async () => {
    const agent = steered([{ text: "First, one would", truncated: true }, read, "Nothing to fix.", "None."], {
      profile: "tool_call_strict",
      files,
    });
    await agent.run("Fix it");
    expect(JSON.stringify(agent.model.requests[1].messages.at(-1))).toContain("Make the call now");
  });

  it.each(["I've fixed the bug.", "버그를 수정했습니다."])(
    "includes a claim with no call behind it: %s",
    async (claim) => {
      const result = await steered(() => claim).run("Fix the bug");
      expect(result).toMatchObject({ steps: 3, caveats: [expect.stringContaining("called no tool")] });
      expect((await steered([claim]).run("Fix this sentence: he go home")).steps).toBe(1);
    },
  );

  it("includes a call in a code fence, unless the user asked to see one", async () => {
    const fenced = '```json\n{"name": "file_read", "arguments": {"path": "a.txt"}}\n```';
    const agent = steered([read, fenced, "I cannot."], { files });
    await agent.run("Fix the bug");
    expect(textOf(agent.model.requests[2].messages.at(-1))).toContain("inside a code fence does not run");
    expect((await steered([fenced]).run("What does a call look like?")).steps).toBe(1);
  });

  it("includes code that is shown where it should be applied", async () => {
    expect((await steered(["```js\nx\n```", "I cannot."]).run("Fix a.js")).nudgedBy).toEqual(["missed-action"]);
  });

  it.each([
    "Let me know if you need more.",
    "If you like, I will add tests.",
    "Which file should I fix?",
    "Nothing is wrong.",
  ])("is not: %s", async (reply) => expect((await steered([reply]).run("Fix the bug")).steps).toBe(1));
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
