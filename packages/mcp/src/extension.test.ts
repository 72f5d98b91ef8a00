import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createAgent, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { expect, onTestFinished, test } from "vitest";
import { mcpTools } from "./index.js";
import { awkward, everything, scratchFolder } from "./servers.fixture.js";

function agentWith(options, replies = []) {
  const offered = [];
  const warnings = [];
  const model = scriptedModel(({ tools }, index) => {
    offered.push(tools.map(({ name }) => name));
    return replies[index] ?? "Done.";
  });
  const listener = { name: "test", onEvent: (event) => event.type === "warning" && warnings.push(event.text) };
  const agent = createAgent({ model, extensions: [mcpTools({ waitMs: 60_000, ...options }), listener] });
  onTestFinished(() => agent.dispose());
  return { agent, offered, warnings };
}

test("a tool that a server adds is offered in the next step", async () => {
  const { agent, offered } = agentWith({ servers: { s: awkward } }, [{ calls: [{ name: "mcp__s__grow" }] }]);
  await agent.run("Grow.").result;
  expect(offered.map((names) => names.includes("mcp__s__grown"))).toEqual([false, true]);
  expect(offered[0]).not.toContain("mcp_list_resources");
});

test("a dead server costs one warning, and a crash leaves the tools as they were", async () => {
  const servers = { dead: { command: "keelson-no-such-program" }, s: awkward, S: awkward };
  const { agent, offered, warnings } = agentWith({ servers }, [{ calls: [{ name: "mcp__s__crash" }] }]);
  expect(await agent.run("Go.").result).toMatchObject({ outcome: "done" });
  expect(warnings).toEqual([
    expect.stringContaining('too like "s"'),
    expect.stringContaining('"dead" failed'),
    expect.stringContaining('"s" went away'),
  ]);
  expect(offered[1]).toEqual(offered[0]);
});

test("a slow server costs a warning, and joins when it is ready", async () => {
  const gate = join(scratchFolder(), "gate");
  const slow = { ...awkward, env: { WAIT_FOR: gate } };
  const { agent, offered, warnings } = agentWith({ servers: { slow }, waitMs: 50 });
  expect(await agent.run("Go.").result).toMatchObject({ outcome: "done" });
  expect(offered).toEqual([[]]);
  writeFileSync(gate, "");
  const call = async () => textOf(await agent.callTool("mcp__slow__files_read", {}));
  await expect.poll(call, { timeout: 20_000 }).toBe("ran files_read");
  expect(warnings).toEqual([expect.stringContaining('"slow" has not listed its tools after 0.05 s')]);
});

test("a run can be cancelled while a server is starting", async () => {
  const { agent } = agentWith({ servers: { slow: { ...awkward, env: { WAIT_FOR: "never" } } } });
  expect(await agent.run("Go.", { signal: AbortSignal.timeout(100) }).result).toMatchObject({ outcome: "cancelled" });
});

test("resources are listed from all servers, and read from one", async () => {
  const { agent } = agentWith({ servers: { "my.a": everything, b: everything } });
  const call = async (name, input) => textOf(await agent.callTool(name, input));
  const uri = "demo://resource/dynamic/text/1";
  expect(await call("mcp_list_resources", {})).toMatch(/^my\.a demo:.*^b demo:/ms);
  expect(await call("mcp_list_resources", { server: "c" })).toContain("Use one of: my.a, b.");
  expect(await call("mcp_read_resource", { uri })).toBe("Also give the server: my.a, b.");
  expect(await call("mcp_read_resource", { uri, server: "my_a" })).toContain("Resource 1");
});
