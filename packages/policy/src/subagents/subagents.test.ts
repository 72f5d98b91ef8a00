import { once } from "node:events";
import { createAgent, createTasks, defineTool, memoryStore, sumUsage, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { permissions, steering, subagents } from "../index.js";

const usage = { inputTokens: 10, outputTokens: 1 };
const call = (name, input = {}) => ({ calls: [{ name, input }], usage });
const say = (text) => ({ text, usage });
const spawn = (task, more = {}) => call("spawn_agent", { task, ...more });
const untilCancelled = async ({ signal }) => {
  await once(signal, "abort");
  return new Error("Cancelled.");
};

/** Each agent follows the script that is filed under its prompt. The topmost one is told "go". */
function team(scripts, { extensions = [subagents()], ...options } = {}) {
  const ran = [];
  const model = scriptedModel((request) => {
    const prompt = textOf(request.messages.find(({ role }) => role === "user"));
    const reply = scripts[prompt].shift();
    return typeof reply === "function" ? reply(request) : reply;
  });
  const deploy = defineTool({
    name: "deploy",
    description: "Deploys.",
    input: z.object({}),
    execute: () => `${ran.push("deploy")}`,
  });
  const tasks = createTasks();
  const agent = createAgent({ model, tools: [deploy], extensions, tasks, ...options });
  onTestFinished(agent.dispose);
  const requestsOf = (prompt) =>
    model.requests.filter(({ messages }) => messages.some((message) => textOf(message) === prompt));
  const heardBy = (prompt) =>
    requestsOf(prompt)
      .at(-1)
      .messages.flatMap(({ content }) => content.map((part) => part.text ?? (part.content ? textOf(part) : "")))
      .join("\n");
  return { agent, tasks, ran, requestsOf, heardBy };
}

it("runs subagents side by side in logs of their own, and counts their usage once", async () => {
  const started = new EventTarget();
  const both = once(started, "b");
  const opened = [];
  const kept = memoryStore();
  const store = (parent) => ({ open: (id) => opened.push([parent, id]) && kept.open(id) });
  const { agent, heardBy } = team(
    {
      go: [spawn("a"), spawn("b"), call("wait_agents"), say("Both done.")],
      a: [() => both.then(() => say("Report A"))],
      b: [() => started.dispatchEvent(new Event("b")) && call("deploy"), say("Report B")],
    },
    { extensions: [subagents({ store })] },
  );
  expect(await agent.run("go").result).toMatchObject({ outcome: "done", usage: { inputTokens: 70, outputTokens: 7 } });
  expect(heardBy("go")).toContain("subagent-1 (done):\nReport A\n\nsubagent-2 (done):\nReport B");
  expect(heardBy("a")).toMatch(/^You are a subagent.*\na$/);
  expect(opened.map(([parent]) => parent)).toEqual([agent.conversationId, agent.conversationId]);
  expect((await kept.open(opened[1][1])).entries.filter(({ origin }) => origin === "model")).toHaveLength(2);
});

it("gives a parent that would finish the reports that it has not read", async () => {
  const { agent, heardBy } = team({
    go: [spawn("a"), say("Started."), say("It failed.")],
    a: [new Error("No quota.")],
  });
  expect(await agent.run("go").result).toMatchObject({ outcome: "done", text: "It failed." });
  expect(heardBy("go")).toMatch(/subagent-1 \(failed\):\nUnfinished \(failed\)\..*No quota/);
});

it("limits depth, and counts the usage of every level", async () => {
  const { agent, requestsOf } = team({
    go: [spawn("a", { wait: true }), say("Done.")],
    a: [spawn("b", { wait: true }), say("A")],
    b: [spawn("c"), say("B")],
  });
  expect((await agent.run("go").result).usage.outputTokens).toBe(6);
  expect(requestsOf("b")[0].tools.map(({ name }) => name)).toEqual(["deploy"]);
  expect(requestsOf("c")).toEqual([]);
});

it("limits how many work at once on all levels together, and frees a place when one ends", async () => {
  const { agent, heardBy } = team(
    {
      go: [spawn("a", { wait: true }), spawn("c", { wait: true }), say("Done.")],
      a: [spawn("b"), say("A")],
      c: [say("C")],
    },
    { extensions: [subagents({ maxConcurrent: 1 })] },
  );
  await agent.run("go").result;
  expect(heardBy("a")).toContain("The limit of 1 subagents at once is reached");
  expect(heardBy("go")).toContain("subagent-2 (done):\nC");
  expect(() => subagents({ maxDepth: 0 })).toThrow("maxDepth must be a whole number");
});

const deploying = () => ({ go: [spawn("a", { wait: true }), say("Done.")], a: [call("deploy"), say("A")] });

it("keeps the parent's verdicts, even those of an extension that it does without", async () => {
  const extensions = [permissions({ mode: "bypass", deny: ["deploy"] }), subagents({ without: ["permissions"] })];
  const { agent, ran, heardBy } = team(deploying(), { extensions });
  await agent.run("go").result;
  expect([ran, heardBy("a")]).toEqual([[], expect.stringContaining("Denied")]);
});

it("keeps a restriction that comes from the parent's conversation", async () => {
  class Restriction {
    name = "restriction";
    #word = "go";
    beforeTool({ name }, { log }) {
      if (name === "deploy" && textOf(log.view[0].message) === this.#word)
        return { verdict: "deny", reason: "Not now." };
    }
  }
  const { agent, ran } = team(deploying(), { extensions: [new Restriction(), subagents()] });
  await agent.run("go").result;
  expect(ran).toEqual([]);
});

it("stays read-only in plan mode, and cannot submit a plan", async () => {
  const plan = { isActive: () => true, onApprove() {} };
  const scripts = deploying();
  const { agent, ran, requestsOf } = team(scripts, {
    extensions: [subagents(), ...steering({ plan, canAskUser: true })],
  });
  await agent.run("go").result;
  expect(ran).toEqual([]);
  expect(requestsOf("a")[0].tools.map(({ name }) => name)).toEqual(["deploy", "spawn_agent", "wait_agents"]);
});

it("asks the parent's user, and says who asks", async () => {
  const reasons = [];
  const ask = async ({ reason }) => reasons.push(reason) && { decision: "yes" };
  const { agent, ran } = team(deploying(), { extensions: [permissions(), subagents()], ask });
  await agent.run("go").result;
  expect([ran, reasons]).toEqual([["deploy"], ["subagent-1: Using deploy needs approval."]]);
});

it("withdraws its question when it is stopped", async () => {
  let question: AbortSignal;
  const ask = (_request, { signal }) => {
    question = signal;
    void tasks.get("subagent-1").stop();
    return new Promise(() => {});
  };
  const { agent, tasks } = team(deploying(), { extensions: [permissions(), subagents()], ask });
  expect((await agent.run("go").result).outcome).toBe("done");
  expect([question.aborted, tasks.get("subagent-1").status()]).toEqual([true, "stopped"]);
});

it("passes a cancel down every level, and still counts what was spent", async () => {
  const cancelAndHang = (request) => {
    setTimeout(run.cancel);
    return untilCancelled(request);
  };
  const { agent, tasks } = team({
    go: [spawn("a", { wait: true })],
    a: [spawn("b", { wait: true })],
    b: [call("deploy"), cancelAndHang],
  });
  const run = agent.run("go");
  expect(await run.result).toMatchObject({ outcome: "cancelled", usage: { outputTokens: 3 } });
  expect(tasks.get("subagent-1").status()).toBe("stopped");
});

it("stops its subagents when the run ends in any other way, and leaves the parent's extensions whole", async () => {
  let disposals = 0;
  const { agent, tasks, heardBy } = team(
    {
      go: [
        spawn("a"),
        call("wait_agents", { timeout_seconds: 0.05 }),
        call("wait_agents", { ids: ["x"] }),
        new Error("Down."),
      ],
      a: [untilCancelled],
    },
    { extensions: [subagents(), { name: "server", dispose: () => void disposals++ }] },
  );
  expect((await agent.run("go").result).outcome).toBe("failed");
  await tasks.get("subagent-1").finished;
  expect(heardBy("go")).toMatch(/subagent-1 \(running\):.*There is no subagent "x". Use one of: subagent-1/s);
  expect([tasks.get("subagent-1").status(), disposals]).toEqual(["stopped", 0]);
  expect(sumUsage((await agent.log()).entries.map((entry) => entry.usage)).outputTokens).toBe(3);
});

it.each(["cancelled", "failed"])("counts what every level has spent in a run that has %s", async (outcome) => {
  const progress = new EventTarget();
  const spent = once(progress, "spent");
  const asked = once(progress, "asked");
  const { agent } = team({
    go: [
      spawn("a"),
      async () => {
        progress.dispatchEvent(new Event("asked"));
        await spent;
        if (outcome === "cancelled") run.cancel();
        return new Error("Down.");
      },
    ],
    a: [() => asked.then(() => spawn("b")), untilCancelled],
    b: [call("deploy"), (request) => progress.dispatchEvent(new Event("spent")) && untilCancelled(request)],
  });
  const run = agent.run("go");
  expect(await run.result).toMatchObject({ outcome, usage: { inputTokens: 30, outputTokens: 3 } });
  await agent.append(() => []);
  expect(sumUsage((await agent.log()).entries.map((entry) => entry.usage)).outputTokens).toBe(3);
});

it("stops subagents once they have spent the run's budget together, and asks them for no typed answer", async () => {
  const endless = () => Array.from({ length: 50 }, () => call("deploy"));
  const { agent, heardBy } = team({ go: [spawn("a"), spawn("b"), say("Wait.")], a: endless(), b: endless() });
  const result = await agent.run("go", { budget: { tokens: 110 }, output: z.number() }).result;
  expect(result.outcome).toBe("over_budget");
  expect(result.usage.inputTokens + result.usage.outputTokens).toBeLessThanOrEqual(110 + 2 * 11);
  expect(heardBy("a")).not.toContain("JSON");
});
