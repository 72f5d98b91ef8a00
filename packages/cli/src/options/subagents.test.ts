import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openCheckpoints } from "@keelson/tools-fs";
import { expect, test } from "vitest";
import { folderWith, keelson, serve } from "../program.fixture.js";

const call = (name, input = {}) => ({ calls: [{ name, input }] });
const spawn = (task, more = {}) => call("spawn_agent", { task, wait: true, ...more });
const write = call("file_write", { path: "note.txt", content: "new" });
const lastOf = (server) => JSON.stringify(server.requests.at(-1).messages);

async function run(script, flags, places) {
  const server = await serve(script);
  const { stdout, stderr } = await keelson(["-p", "Go.", "--output-format", "json", ...flags, ...server.flags], places);
  return { ...JSON.parse(stdout), stderr, server };
}

function repository() {
  const cwd = folderWith({ "a.txt": "a" });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], { cwd, stdio: "pipe" });
  git("init");
  git("add", ".");
  git("commit", "--no-gpg-sign", "-m", "First");
  return { cwd, home: folderWith() };
}

test("undo takes back what subagents of any depth changed, and -c resumes the parent", async () => {
  const places = { cwd: folderWith(), home: folderWith() };
  const script = [spawn("One."), spawn("Two."), write, "Written.", "Passed on.", "Done."];
  const { conversationId, outcome } = await run(script, ["--permission-mode", "accept-edits"], places);
  expect([outcome, existsSync(join(places.cwd, "note.txt"))]).toEqual(["done", true]);

  await openCheckpoints({ store: join(places.home, "checkpoints"), root: places.cwd, conversationId }).undo();
  expect(existsSync(join(places.cwd, "note.txt"))).toBe(false);
  expect(readdirSync(join(places.home, "conversations"))).toEqual([conversationId]);
  expect(readdirSync(join(places.home, "conversations", conversationId, "subagents"))).toHaveLength(2);
  expect((await run(["Again."], ["-c"], places)).conversationId).toBe(conversationId);
});

test("a subagent is refused what its parent would be, in cowork mode too", async () => {
  const cwd = folderWith();
  const { server } = await run([spawn("One."), write, "I may not.", "Done."], ["--mode", "cowork"], { cwd });
  expect(JSON.stringify(server.requests[2].messages)).toContain("Not approved");
  expect(readdirSync(cwd)).toEqual([]);
});

test("the task tools show and stop a subagent", async () => {
  const steps = [
    spawn("Hang.", { wait: false }),
    spawn("Answer.", { wait: false }),
    call("task_output", { id: "subagent-2", wait_seconds: 50 }),
    call("task_list"),
    call("task_stop", { id: "subagent-1" }),
    "Done.",
  ];
  const replies = { "Go.": () => steps.shift(), "Hang.": () => new Promise(() => {}), "Answer.": () => "Forty-two." };
  const { server, text } = await run(({ messages }) => replies[messages[1].content.split("\n")[0]](), []);
  expect(text).toBe("Done.");
  expect(lastOf(server)).toMatch(/Forty-two.*subagent-1 \(running\).*subagent-1 \(stopped\)/);
});

test("work in a worktree stays out of the workspace, and is kept", async () => {
  const places = repository();
  const script = [
    spawn("One.", { worktree: true }),
    write,
    "Written.",
    spawn("Two.", { worktree: true }),
    "Nothing to do.",
    "Done.",
  ];
  const { server } = await run(
    script,
    ["--permission-mode", "accept-edits", "--allow", "process(git worktree add)"],
    places,
  );
  const kept = readdirSync(join(places.home, "worktrees"));
  expect(kept).toHaveLength(1);
  expect(readFileSync(join(places.home, "worktrees", kept[0], "note.txt"), "utf8")).toBe("new");
  expect(existsSync(join(places.cwd, "note.txt"))).toBe(false);
  expect(lastOf(server)).toContain(`It is kept, on the branch keelson/${kept[0]}`);
});

test("a subagent that is refused its worktree does not work in the workspace instead", async () => {
  const { server } = await run(
    [spawn("One.", { worktree: true }), "Done."],
    ["--permission-mode", "accept-edits"],
    repository(),
  );
  expect(lastOf(server)).toMatch(/could not have a worktree.*Not approved/);
});
