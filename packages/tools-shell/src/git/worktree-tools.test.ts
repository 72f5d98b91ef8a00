import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createAgent, memoryStore, textOf } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace, fileTools } from "@keelson/tools-fs";
import { expect, it, onTestFinished } from "vitest";
import { shellTools, worktrees } from "../index.js";
import { folderWith, git, initRepository } from "../project.fixture.js";

function repository(within = ".") {
  const [root, folder, store] = [folderWith({ "app/a.txt": "a", "b.txt": "b" }), folderWith(), memoryStore()];
  initRepository(root);
  function agentFor(...calls) {
    const agent = createAgent({
      model: scriptedModel([{ calls }, "Done."]),
      workspace: diskWorkspace(join(root, within)),
      tools: [...fileTools(), ...shellTools()],
      extensions: [worktrees({ folder, open: diskWorkspace })],
      store,
      conversationId: "one",
    });
    onTestFinished(agent.dispose);
    return agent;
  }
  return { root, folder, agentFor };
}

const write = (path) => ({ name: "file_write", input: { path, content: "new" } });

it("moves the very next call, holds across a resume, and keeps unmerged work", async () => {
  const { root, folder, agentFor } = repository();
  const first = agentFor({ name: "enter_worktree", input: { name: "../로그인 fix" } }, write("one.txt"));
  await first.run("Go.").result;
  await first.dispose();
  await agentFor(write("two.txt"), { name: "exit_worktree" }, write("three.txt")).run("Go on.").result;

  const [name] = readdirSync(folder);
  expect(name).toMatch(/^로그인-fix-\w{6}$/);
  expect(git(join(folder, name), "status", "--short")).toBe("?? one.txt\n?? two.txt");
  expect(git(root, "status", "--short")).toBe("?? three.txt");
});

it("removes a worktree that holds nothing, once nothing runs in it", async () => {
  const { root, folder, agentFor } = repository();
  const agent = agentFor();
  const call = async (name, input = {}) => textOf(await agent.callTool(name, input));
  expect(await call("exit_worktree")).toMatch(/not in a worktree/);
  await call("enter_worktree");
  expect(await call("enter_worktree")).toMatch(/already/);
  await call("process", { command: "sleep 60", background: true });
  expect(await call("exit_worktree")).toMatch(/process-1 is still at work/);
  await call("task_stop", { id: "process-1" });
  expect(await call("exit_worktree")).toMatch(/is removed/);
  expect([readdirSync(folder), git(root, "branch", "--list", "keelson/*")]).toEqual([[], ""]);
});

it("confines an agent to the same part of the repository as before", async () => {
  const { folder, agentFor } = repository("app");
  await agentFor({ name: "enter_worktree" }, write("one.txt"), write("../two.txt")).run("Go.").result;
  const worktree = join(folder, readdirSync(folder)[0]);
  expect(readFileSync(join(worktree, "app/one.txt"), "utf8")).toBe("new");
  expect(existsSync(join(worktree, "two.txt"))).toBe(false);
});
