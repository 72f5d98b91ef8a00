import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { pathToFileURL } from "node:url";
import { client, ndJsonStream, PROTOCOL_VERSION } from "@agentclientprotocol/sdk";
import { expect, onTestFinished, test } from "vitest";
import { BIN, environmentFor, folderWith, serve } from "../program.fixture.js";

/** The official client, driving the real program. `press` picks an option's id, or nothing to cancel. */
async function editor(flags, { home = folderWith(), press = () => "allow_once", clientCapabilities } = {}) {
  const child = spawn(process.execPath, [BIN, "acp", ...flags], { env: environmentFor(home) });
  const exited = once(child, "exit");
  async function leave() {
    child.stdin.end();
    return (await exited)[0];
  }
  onTestFinished(async () => void (await leave()));
  const updates = [];
  const asked = [];
  const { agent } = client()
    .onNotification("session/update", ({ params }) => void updates.push(params.update))
    .onRequest("session/request_permission", async ({ params }) => {
      asked.push(params);
      const optionId = await press(params);
      return { outcome: optionId ? { outcome: "selected", optionId } : { outcome: "cancelled" } };
    })
    .connect(ndJsonStream(Writable.toWeb(child.stdin), Readable.toWeb(child.stdout)));
  await agent.request("initialize", { protocolVersion: PROTOCOL_VERSION, clientCapabilities });
  const of = (kind) => updates.filter(({ sessionUpdate }) => sessionUpdate === kind);
  const said = (kind = "agent_message_chunk") => of(kind).map(({ content }) => content.text);
  const start = async (cwd = folderWith(), mcpServers = []) =>
    (await agent.request("session/new", { cwd, mcpServers })).sessionId;
  const prompt = async (sessionId, text, ...more) =>
    (await agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }, ...more] })).stopReason;
  return { agent, asked, of, said, start, prompt, leave };
}

const write = (path) => ({ calls: [{ id: "call_0", name: "file_write", input: { path, content: "안녕\n" } }] });
const PATIENT = { timeout: 20_000 };

test("a reply streams, and a mentioned file reaches the model", async () => {
  const cwd = folderWith();
  const server = await serve([{ reasoning: "Let me see.", text: "It says hello." }]);
  const { start, prompt, said, leave } = await editor(server.flags);
  const resource = { uri: pathToFileURL(join(cwd, "새 메모.txt")).href, text: "hello there" };
  expect(await prompt(await start(cwd), "What is in ", { type: "resource", resource })).toBe("end_turn");
  expect(said().join("")).toBe("It says hello.");
  expect(said("agent_thought_chunk").join("")).toBe("Let me see.");
  expect(JSON.stringify(server.requests[0].messages)).toMatch(/What is in 새 메모\.txt.*hello there/);
  expect(await leave()).toBe(0);
});

test("a change is shown as a diff, and only an offered approval lets it run", async () => {
  const cwd = folderWith();
  const files = ["yes.txt", "no.txt", "unknown.txt", "dismissed.txt"];
  const server = await serve((_, index) => (files[index] ? write(files[index]) : "Done."));
  const presses = ["allow_once", "reject_once", "allow_everything", undefined];
  const { start, prompt, asked, of } = await editor(server.flags, { press: () => presses.shift() });
  await prompt(await start(cwd), "Write the notes");

  expect(files.filter((file) => existsSync(join(cwd, file)))).toEqual(["yes.txt"]);
  expect(readFileSync(join(cwd, "yes.txt"), "utf8")).toBe("안녕\n");
  const diff = { type: "diff", path: join(cwd, "yes.txt"), oldText: null, newText: "안녕\n" };
  expect(asked[0].toolCall).toMatchObject({ kind: "edit", content: expect.arrayContaining([diff]) });
  const ids = of("tool_call").map(({ toolCallId }) => toolCallId);
  expect(new Set(ids).size).toBe(4);
  expect(asked.map(({ toolCall }) => toolCall.toolCallId)).toEqual(ids);
  const statuses = of("tool_call_update").map(({ status }) => status);
  expect(statuses).toEqual(["in_progress", "completed", "failed", "failed", "failed"]);
});

test("a cancel stops a stream and an open approval, and the conversation goes on", async () => {
  const cwd = folderWith();
  const server = await serve([{ partial: "Well then", fault: "stall" }, write("a.txt"), "Still here."]);
  const { agent, start, prompt, said, asked } = await editor(server.flags, { press: () => new Promise(() => {}) });
  const sessionId = await start(cwd);
  for (const isWaiting of [() => said().length > 0, () => asked.length > 0]) {
    const running = prompt(sessionId, "Hello");
    await expect.poll(isWaiting, PATIENT).toBe(true);
    await agent.notify("session/cancel", { sessionId });
    expect(await running).toBe("cancelled");
  }
  expect(await prompt(sessionId, "Are you there?")).toBe("end_turn");
  expect([existsSync(join(cwd, "a.txt")), server.refusals]).toEqual([false, []]);
});

test("another process lists a conversation, replays or resumes it, and goes on", async () => {
  const [home, cwd] = [folderWith(), folderWith({ "a.txt": "marlin" })];
  const server = await serve([{ calls: [{ name: "file_read", input: { path: "a.txt" } }] }, "A fish.", "Yes."]);
  const first = await editor(server.flags, { home });
  const sessionId = await first.start(cwd);
  await first.prompt(sessionId, "What is in a.txt?");

  const { agent, said, of, prompt } = await editor(server.flags, { home });
  const where = { sessionId, cwd, mcpServers: [] };
  await expect(agent.request("session/load", where)).rejects.toThrow(/open|use/);
  await first.leave();
  expect((await agent.request("session/list", { cwd })).sessions).toMatchObject([{ sessionId, cwd }]);
  await agent.request("session/resume", where);
  expect(said()).toEqual([]);
  await agent.request("session/load", where);
  expect([said("user_message_chunk"), said()]).toEqual([["What is in a.txt?"], ["A fish."]]);
  expect(of("tool_call_update")).toMatchObject([{ status: "completed" }]);
  await prompt(sessionId, "Sure?");
  expect(JSON.stringify(server.requests.at(-1).messages)).toContain("marlin");
  await expect(agent.request("session/load", { ...where, sessionId: "unknown" })).rejects.toThrow("not found");
});

test("an approved plan changes the editor's mode", async () => {
  const cwd = folderWith();
  const plan = { calls: [{ name: "plan_submit", input: { plan: "1. Write a.txt" } }] };
  const server = await serve((_, index) => [plan, write("a.txt")][index] ?? "Done.");
  const { agent, start, prompt, of, asked } = await editor(server.flags, { press: () => "allow_always" });
  const sessionId = await start(cwd);
  await agent.request("session/set_mode", { sessionId, modeId: "plan" });
  await prompt(sessionId, "Write a note");
  expect(of("current_mode_update")).toMatchObject([{ currentModeId: "accept-edits" }]);
  expect([asked.length, existsSync(join(cwd, "a.txt"))]).toEqual([1, true]);
});

test("the editor's MCP servers are used, and a dead one is a notice", async () => {
  const require = createRequire(import.meta.url);
  const program = require.resolve("@modelcontextprotocol/server-everything/dist/index.js");
  const server = await serve([{ calls: [{ name: "mcp__all__echo", input: { message: "hi" } }] }, "Done."]);
  const { start, prompt, of, asked } = await editor(server.flags, { clientCapabilities: { session: { notices: {} } } });
  const sessionId = await start(folderWith(), [
    { name: "all", command: process.execPath, args: [program], env: [] },
    { name: "dead", command: "keelson-no-such-program", args: [], env: [] },
  ]);
  await prompt(sessionId, "Hello");
  expect(asked).toHaveLength(1);
  expect(server.requests[1].messages.at(-1).content).toContain("Echo: hi");
  expect(of("notice")).toMatchObject([{ title: expect.stringContaining('"dead" failed') }]);
});

test("errors say what is wrong, and the step limit has its stop reason", async () => {
  await expect((await editor([])).start()).rejects.toThrow("No model is set");
  const server = await serve([{ status: 401, message: "bad key" }, write("a.txt"), "Stopped."]);
  const { start, prompt } = await editor([...server.flags, "--max-steps", "1"]);
  await expect(start("relative")).rejects.toThrow("absolute");
  await expect(prompt("unknown", "Hello")).rejects.toThrow("not open");
  const sessionId = await start();
  await expect(prompt(sessionId, "Hello")).rejects.toThrow("bad key");
  expect(await prompt(sessionId, "Hello")).toBe("max_turn_requests");
});
