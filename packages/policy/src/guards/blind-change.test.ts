import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isCall } from "@keelson/core";
import { expect, it } from "vitest";
import { call, steered } from "../steering.fixture.js";

const read = (path) => ({ name: "file_read", input: { path } });
const write = (path) => ({ name: "file_write", input: { path, content: "a guess" } });

async function callsKept(calls, profile = "tool_call_strict") {
  const agent = steered([{ calls }, "Done."], { profile, files: { "a.txt": "1", "b.txt": "2" } });
  await agent.run("Go", 2);
  const reply = agent.model.requests[1].messages.find(({ role }) => role === "assistant");
  return { paths: reply.content.map(({ input }) => input.path), wrote: existsSync(join(agent.root, "x.txt")) };
}

it("drops a small model's change that follows a read in one reply, and keeps the reads", async () => {
  const kept = await callsKept([read("a.txt"), write("x.txt"), read("b.txt")]);
  expect(kept).toEqual({ paths: ["a.txt", "b.txt"], wrote: false });
});

it("reads a file in place of a first edit to it, and then lets the edit through", async () => {
  const edit = (path) => ({ name: "file_edit", input: { path, old_string: "1", new_string: "3" } });
  const script = [{ calls: [edit("./a.txt"), write("x.txt")] }, { calls: [edit("a.txt")] }, "Done."];
  const agent = steered(script, { profile: "tool_call_strict", files: { "a.txt": "1" } });
  await agent.run("Go");
  const parts = agent.model.requests[2].messages.flatMap(({ content }) => content);
  expect(parts.filter(isCall).map(({ name }) => name)).toEqual(["file_read", "file_edit"]);
  expect(readFileSync(join(agent.root, "a.txt"), "utf8")).toBe("3");
});

it("leaves changes that follow no read", async () => {
  const kept = await callsKept([write("x.txt"), write("y.txt"), read("a.txt")]);
  expect(kept).toEqual({ paths: ["x.txt", "y.txt", "a.txt"], wrote: true });
});

it("keeps a command that follows a read", async () => {
  const calls = [read("a.txt"), { name: "process", input: { command: "build" } }];
  expect((await callsKept(calls)).paths).toHaveLength(2);
});

it("knows a file that was read by its absolute path", async () => {
  const edit = call("file_edit", { path: "a.txt", old_string: "1", new_string: "3" });
  const script = (_, n) => [{ calls: [read(join(agent.root, "a.txt"))] }, edit][n] ?? "Done.";
  const agent = steered(script, { profile: "tool_call_strict", files: { "a.txt": "1" } });
  await agent.run("Go");
  expect(readFileSync(join(agent.root, "a.txt"), "utf8")).toBe("3");
});

it("leaves other models alone", async () => {
  const kept = await callsKept([read("a.txt"), write("x.txt")], "balanced");
  expect(kept).toEqual({ paths: ["a.txt", "x.txt"], wrote: true });
});

it("does not count a search of a file as having seen it", async () => {
  const script = [
    call("grep", { pattern: "x", path: "a.txt" }),
    call("file_edit", { path: "a.txt", old_string: "x", new_string: "y" }),
    "I cannot.",
  ];
  const agent = steered(script, { files: { "a.txt": "hello" }, profile: "tool_call_strict" });
  await agent.run("Hi");
  expect(agent.model.requests[2].messages.at(-2).content).toMatchObject([{ name: "file_read" }]);
});
