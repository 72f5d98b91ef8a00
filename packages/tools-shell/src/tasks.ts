import { defineTool, type FileChange, type ResultDetails, type Task, type Tasks, type Tool } from "@keelson/core";
import { z } from "zod";
import type { ShellOptions } from "./options.js";
import { clip } from "./process/output.js";
import { unlessInterrupted } from "./process/run.js";

const MAX_WAIT_SECONDS = 600;
const POLL_SECONDS = 0.2;

/** What each ended process changed, until a result has told the log. */
export const unreported = new WeakMap<Task, FileChange[] | undefined>();

function detailsOf(task: Task): ResultDetails {
  const changed = unreported.get(task);
  unreported.delete(task);
  return { summary: `${task.id} ${task.status()}`, ...(changed && { changed }) };
}

const describe = (task: Task): string =>
  `${task.id} (${task.status()}): ${clip(task.description, 200).replaceAll("\n", " ")}`;

const listOf = (tasks: Tasks): string => tasks.list().map(describe).join("\n") || "There are no background tasks.";

function find(tasks: Tasks, id: string): Task {
  const task = tasks.get(id);
  if (!task) throw new Error(`There is no task "${id}". Tasks do not survive a restart.\n${listOf(tasks)}`);
  return task;
}

/** `task_list`, `task_output` and `task_stop`, for background processes and subagents alike. They need no shell. */
export function taskTools({ maxOutputChars }: Pick<ShellOptions, "maxOutputChars"> = {}): Tool[] {
  return [
    defineTool({
      name: "task_list",
      description: "List the background tasks and their status.",
      input: z.object({}),
      readOnly: true,
      access: () => ({}),
      execute: (_input, { tasks }) => ({
        content: listOf(tasks),
        details: { summary: `${tasks.list().filter((task) => task.status() === "running").length} running` },
      }),
    }),
    defineTool({
      name: "task_output",
      description: "Show a background task's status and output. It can first wait for the task to end.",
      input: z.object({
        id: z.string(),
        wait_seconds: z.number().min(0).optional(),
        until: z.string().optional().describe("Stop waiting once the output holds this text"),
      }),
      readOnly: true,
      access: () => ({}),
      async execute({ id, until, wait_seconds: seconds = until ? 30 : 0 }, { tasks, signal }) {
        const task = find(tasks, id);
        const deadline = Date.now() + Math.min(seconds, MAX_WAIT_SECONDS) * 1000;
        const hasAppeared = (): boolean => Boolean(until && task.output().includes(until));
        while (task.status() === "running" && Date.now() < deadline && !hasAppeared()) {
          await unlessInterrupted(task.finished, POLL_SECONDS, signal);
          signal.throwIfAborted();
        }
        const missing = until && !hasAppeared() ? `\n["${until}" has not appeared.]` : "";
        return {
          content: `${describe(task)}\n${clip(task.output(), maxOutputChars) || "No output yet."}${missing}`,
          details: detailsOf(task),
        };
      },
    }),
    defineTool({
      name: "task_stop",
      description: "Stop a background task and all that it started.",
      input: z.object({ id: z.string() }),
      // It can end only what this agent began, and touches no path, command or host.
      access: () => ({}),
      async execute({ id }, { tasks }) {
        const task = find(tasks, id);
        if (task.status() === "running") await task.stop();
        return { content: describe(task), details: detailsOf(task) };
      },
    }),
  ];
}
