import { setTimeout as sleep, setImmediate as tick } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { createAgent, modelError, textOf } from "../index.js";
import { call, playedModel } from "../model/model.fixture.js";
import { messagesOf, resultsOf, tool } from "./agent.fixture.js";

/** A reading and a writing tool, which note when each call starts (+) and ends (-). */
function traced(access = { reads: ["file"] }) {
  const trace = [];
  const execute = async ({ key }) => {
    const count = trace.push(`+${key}`);
    await (key === "slow" ? sleep(20) : tick());
    trace.push(`-${key}`);
    return `${key}@${count}`;
  };
  return {
    trace,
    tools: [tool("read", { readOnly: true, access: () => access, execute }), tool("write", { execute })],
  };
}
const read = (key) => call("read", { key });
const write = (key) => call("write", { key });
const withOptions = (options) => ({ name: "options", beforeStep: () => ({ options }) });

async function results(turns, options) {
  const agent = createAgent({ model: playedModel(...turns, "ok"), ...options });
  expect((await agent.run("go").result).outcome).toBe("done");
  return resultsOf(agent);
}

describe("a batch", () => {
  it("runs reads side by side and writes alone, and logs in call order", async () => {
    const { trace, tools } = traced();
    const logged = await results([[read("slow"), read("a"), write("w"), write("x"), read("b")]], { tools });
    expect(trace.slice(0, 2)).toEqual(["+slow", "+a"]);
    expect(trace.slice(4).join(" ")).toBe("+w -w +x -x +b -b");
    expect(logged).toEqual(["slow@1", "a@2", "w@5", "x@7", "b@9"]);
  });

  it("does not blame the arguments when a tool cannot say what it would touch", async () => {
    const access = () => Promise.reject(new Error("There is no build step."));
    expect(await results([read("a")], { tools: [tool("read", { access })] })).toEqual([
      expect.stringMatching(/read did not run\. There is no build step\.$/),
    ]);
  });

  it.each([
    [undefined, 6],
    [1, 1],
    [2, 2],
  ])("with parallelism %s runs %i at once", async (parallelism, most) => {
    const { trace, tools } = traced();
    await results([Array(9).fill(read("a"))], { tools, extensions: [withOptions({ parallelism })] });
    expect(trace.indexOf("-a")).toBe(most);
  });

  it("decides by the input whether a call is read-only", async () => {
    const seen = [];
    const tools = [tool("t", { readOnly: { when: ({ key }) => key === "look" } })];
    const extensions = [{ name: "x", beforeTool: ({ readOnly }) => void seen.push(readOnly) }];
    await results([[call("t", { key: "look" }), call("t", { key: "change" })]], { tools, extensions });
    expect(seen).toEqual([true, false]);
  });

  it("logs a call, and the results before it, before it runs", async () => {
    const t = tool("t", { execute: (_, { log }) => log.view.map(({ origin }) => origin).join() });
    expect(await results([[call("t"), call("t")]], { tools: [t] })).toEqual(["user,model", "user,model,tool"]);
  });

  it("answers each call that cannot run with what to do next", async () => {
    const invalid = (reason) => ({
      type: "part",
      part: { type: "invalid_call", id: "", name: "write", rawInput: "{ke", reason },
    });
    const { trace, tools } = traced();
    const broken = tool("broken", { execute: () => Promise.reject({ message: "Try later." }) });
    const turn = [call("wirte"), write(7), invalid("truncated"), invalid("malformed"), call("broken")];
    const expected = [/Use one of: read, write/, /expected string[\s\S]*key/, /cut off/, /JSON.*\{ke/, /^Try later\.$/];
    expect(await results([turn], { tools: [...tools, broken] })).toEqual(
      expected.map((text) => expect.stringMatching(text)),
    );
    expect(trace).toEqual([]);
  });

  it("ignores progress from a call that has ended", async () => {
    const kept = [];
    const types = [];
    const t = tool("t", { execute: (_, { progress }) => `${kept.push(progress)}` });
    await createAgent({ model: playedModel(), tools: [t] }).callTool(
      "t",
      {},
      { onEvent: ({ type }) => types.push(type) },
    );
    kept[0]("still here");
    expect(types).toEqual(["tool_start", "tool_end"]);
  });

  it("runs a direct call under the hooks, and logs nothing", async () => {
    const extensions = [{ name: "x", beforeTool: () => ({ verdict: "deny", reason: "No." }) }];
    const agent = createAgent({ model: playedModel(), tools: [tool("t")], extensions });
    expect(textOf(await agent.callTool("t", {}))).toBe("Denied: No.");
    expect(await messagesOf(agent)).toEqual([]);
  });
});

describe("an early read", () => {
  const early = withOptions({ earlyStart: true });
  const endOf = (trace) => async () => {
    await tick();
    trace.push("end");
  };
  const beforeEnd = (trace) => trace.slice(0, trace.indexOf("end")).filter((mark) => mark.startsWith("+"));

  it("starts while the reply streams, runs once, and never overtakes a write", async () => {
    const { trace, tools } = traced();
    const logged = await results([[read("a"), write("w"), read("b"), endOf(trace)]], { tools, extensions: [early] });
    expect(beforeEnd(trace)).toEqual(["+a"]);
    expect(logged).toEqual(["a@1", "w@4", "b@6"]);
  });

  it.each([
    ["it was not asked for", undefined, []],
    ["it runs a command", { reads: ["a"], commands: ["ls"] }, [early]],
    ["it reaches a host", { reads: ["a"], hosts: ["h"] }, [early]],
    ["it needs approval", undefined, [early, { name: "x", beforeTool: () => ({ verdict: "ask", reason: "" }) }]],
    ["it is denied", undefined, [early, { name: "x", beforeTool: () => ({ verdict: "deny", reason: "" }) }]],
  ])("does not start if %s", async (_, access, extensions) => {
    const { trace, tools } = traced(access);
    await results([[read("a"), endOf(trace)]], { tools, extensions });
    expect(beforeEnd(trace)).toEqual([]);
  });

  it("does not count if its reply is dropped", async () => {
    const { tools } = traced();
    const dropped = [read("a"), () => sleep(5), modelError("network", "cut", { retryAfterMs: 0 })];
    const logged = await results([dropped, read("a")], { tools, extensions: [early] });
    expect(logged).toEqual([expect.stringMatching(/^a@[23]$/)]);
  });

  it("is judged again once logged, and never stands in for a read after a write", async () => {
    let judged = 0;
    const fickle = { name: "x", beforeTool: () => (++judged === 2 ? { verdict: "deny", reason: "No." } : undefined) };
    const { tools } = traced();
    const logged = await results([[read("a"), write("w"), read("a"), tick, tick]], {
      tools,
      extensions: [early, fickle],
    });
    expect(logged).toEqual(["Denied: No.", "w@3", "a@5"]);
  });
});
