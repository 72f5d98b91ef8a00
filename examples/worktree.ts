import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAgent } from "@keelson/core";
import { subagents } from "@keelson/policy";
import { scriptedModel } from "@keelson/testkit";
import { diskWorkspace, fileTools } from "@keelson/tools-fs";
import { worktrees } from "@keelson/tools-shell";

const scratch = mkdtempSync(join(tmpdir(), "worktrees-"));
const root = join(scratch, "project");
const author = ["-c", "user.name=Example", "-c", "user.email=example@example.com"];
execFileSync("git", ["init", "--quiet", root]);
execFileSync("git", [...author, "commit", "--allow-empty", "--no-gpg-sign", "-m", "Start"], { cwd: root });

const agent = createAgent({
  model: scriptedModel([
    { calls: [{ name: "spawn_agent", input: { task: "Draft the notes.", worktree: true, wait: true } }] },
    { calls: [{ name: "file_write", input: { path: "NOTES.md", content: "# Notes\n" } }] },
    "Drafted NOTES.md.",
    "The draft is in the worktree.",
  ]),
  workspace: diskWorkspace(root),
  tools: fileTools(),
  extensions: [subagents(), worktrees({ folder: join(scratch, "worktrees"), open: diskWorkspace })],
});
for await (const event of agent.run("Have the notes drafted.")) {
  if (event.type === "warning") console.log(event.text); // subagent-1: Left the worktree. It is kept, on the branch …
}

await agent.dispose();
rmSync(scratch, { recursive: true });
