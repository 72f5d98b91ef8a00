import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { defineTool, type Extension, foldLog, type Log, type Task, type Tool, type Workspace } from "@keelson/core";
import { z } from "zod";
import { createWorktree, removeWorktree } from "./worktree.js";

/** The argument of {@link worktrees}. */
export interface WorktreeOptions {
  /** The folder to make worktrees in, outside the repository. */
  folder: string;
  /** Makes the workspace for a folder, as `diskWorkspace` does. */
  open(root: string): Workspace;
}

/** The `worktree` key of a result's details. `root` is the folder in it that stands for the agent's workspace. */
const staySchema = z.object({
  repository: z.string(),
  path: z.string(),
  branch: z.string(),
  base: z.string(),
  root: z.string(),
});
type Stay = z.infer<typeof staySchema>;

const loggedStay = foldLog<Stay | undefined>(
  () => undefined,
  (stay, entry) => {
    const moved = entry.type === "message" ? entry.details?.worktree : undefined;
    return moved === undefined ? stay : staySchema.safeParse(moved).data;
  },
);

/** The workspace's root if the log leaves the agent in a worktree, and otherwise undefined. */
export function worktreeRoot(log: Log): string | undefined {
  const root = loggedStay(log)?.root;
  return root && existsSync(root) ? root : undefined;
}

/** Where each conversation is. The log restores it on a resume, and this also covers `callTool`, which logs nothing. */
function createStays(): { get(log: Log): Stay | undefined; set(log: Log, stay: Stay | undefined): void } {
  const moved = new WeakMap<Log, Stay | undefined>();
  return {
    get(log) {
      const stay = moved.has(log) ? moved.get(log) : loggedStay(log);
      // The user may have merged and removed it since.
      return stay && existsSync(stay.root) ? stay : undefined;
    },
    set: (log, stay) => void moved.set(log, stay),
  };
}
type Stays = ReturnType<typeof createStays>;

/** The tasks that were there before the agent entered its worktree. Any other may be at work in it. */
const begunOutside = new WeakSet<Task>();

function enterWorktree(stays: Stays, folder: string): Tool {
  return defineTool({
    name: "enter_worktree",
    description: "Move into a new git worktree, on its own branch from the last commit, to work in isolation.",
    input: z.object({
      name: z.string().max(40).optional().describe("A word or two for the branch"),
    }),
    access: () => ({ commands: ["git worktree add"] }),
    async execute({ name }, { log, workspace, tasks }) {
      if (stays.get(log)) throw new Error("You are in a worktree already. Call exit_worktree first.");
      const words = name?.match(/[\p{L}\p{N}]+/gu) ?? ["work"];
      const unique = `${words.join("-")}-${randomBytes(3).toString("hex")}`;
      const worktree = await createWorktree(workspace.root, {
        path: resolve(folder, unique),
        branch: `keelson/${unique}`,
      });
      // An agent that was confined to one folder of the repository stays confined to it.
      const stay = { ...worktree, root: join(worktree.path, relative(worktree.repository, workspace.root)) };
      await mkdir(stay.root, { recursive: true });
      stays.set(log, stay);
      for (const task of tasks.list()) begunOutside.add(task);
      return {
        content:
          `The workspace is now ${stay.root}, on the branch ${stay.branch}. Use relative paths. Uncommitted and ` +
          "ignored files did not come along. Commit your work here, then call exit_worktree.",
        details: { summary: stay.branch, worktree: stay },
      };
    },
  });
}

function exitWorktree(stays: Stays): Tool {
  return defineTool({
    name: "exit_worktree",
    description: "Go back from a git worktree. It is removed, unless it holds unmerged work.",
    input: z.object({}),
    // It removes only what `enter_worktree` was permitted to make, and only when that loses nothing.
    access: () => ({}),
    async execute(_input, { log, tasks }) {
      const stay = stays.get(log);
      if (!stay) throw new Error("You are not in a worktree, so there is nothing to leave.");
      const busy = tasks.list().find((task) => task.status() === "running" && !begunOutside.has(task));
      if (busy) throw new Error(`${busy.id} is still at work in this worktree. Wait for it, or end it with task_stop.`);
      const removal = await removeWorktree(stay);
      stays.set(log, undefined);
      if (removal.removed) {
        const content = "Left the worktree. It held no unmerged work, and is removed.";
        return { content, details: { summary: "removed", worktree: null } };
      }
      return {
        content: `Left the worktree. It is kept, on the branch ${stay.branch}: ${removal.reason}`,
        details: { summary: `kept ${stay.branch}`, worktree: null, keptWorktree: stay },
      };
    },
  });
}

/** Adds `enter_worktree` and `exit_worktree`, which move the agent's workspace into a git worktree and back. */
export function worktrees({ folder, open }: WorktreeOptions): Extension {
  const stays = createStays();
  // A workspace remembers its tree between commands, so each stay keeps one.
  const opened = new WeakMap<Stay, Workspace>();
  return {
    name: "worktrees",
    tools: [enterWorktree(stays, folder), exitWorktree(stays)],
    workspace({ log }) {
      const stay = stays.get(log);
      if (stay && !opened.has(stay)) opened.set(stay, open(stay.root));
      return stay && opened.get(stay);
    },
  };
}
