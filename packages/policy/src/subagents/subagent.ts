// One subagent, from its first request to its report.
import {
  type AgentEvent,
  type AgentOptions,
  createAgent,
  createTasks,
  errorMessage,
  type FileChange,
  type RunResult,
  type Task,
  type ToolContext,
  textOf,
  type Usage,
} from "@keelson/core";

/** What to do, and with what. */
export interface Assignment {
  task: string;
  worktree?: boolean;
  options: AgentOptions;
  onSpend(usage: Usage): void;
}

export interface Subagent {
  task: Task;
  /** The files that it made in its parent's workspace. */
  created: string[];
  /** All that it did to files there. */
  changed: FileChange[];
  /** What the user should know before relying on its work. */
  caveats: string[];
}

const RECENT_CALLS = 10;

/** Starts a subagent as one of the parent's tasks. */
export function startSubagent(assignment: Assignment, parent: ToolContext): Subagent {
  const stopping = new AbortController();
  const signal = AbortSignal.any([parent.signal, stopping.signal]);
  const tasks = createTasks();
  const agent = createAgent({
    ...assignment.options,
    tasks,
    ask(request, options) {
      const signed = request.type === "approval" ? { ...request, reason: `${task.id}: ${request.reason}` } : request;
      return parent.ask(signed, options);
    },
  });
  const created: string[] = [];
  const changed: FileChange[] = [];
  const caveats: string[] = [];
  let status: ReturnType<Task["status"]> = "running";
  let calls: string[] = [];
  let report: string[] = [];
  let isInWorktree = false;

  function onEvent(event: AgentEvent): void {
    if (event.type === "entry" && event.entry.usage) assignment.onSpend(event.entry.usage);
    if (event.type === "warning") parent.warn(`${task.id}: ${event.text}`);
    if (event.type !== "tool_end") return;
    const { details, isError } = event.result;
    if (details?.worktree !== undefined) isInWorktree = details.worktree !== null;
    if (!isInWorktree) created.push(...(details?.created ?? []));
    if (!isInWorktree) changed.push(...(details?.changed ?? []));
    const outcome = details?.summary ?? (isError ? "failed" : "done");
    const line = `${event.call.name}: ${outcome}`;
    calls = [...calls, line].slice(-RECENT_CALLS);
    parent.emit("subagent.progress", { id: task.id, text: line });
    if (details?.keptWorktree) caveats.push(textOf(event.result));
  }

  async function work(): Promise<RunResult> {
    if (assignment.worktree) {
      const entered = await agent.callTool("enter_worktree", {}, { signal, onEvent });
      if (entered.isError) throw new Error(`It could not have a worktree, so it did not start. ${textOf(entered)}`);
    }
    return agent.run(assignment.task, { signal, onEvent }).result;
  }

  /** It takes no signal, since a cancelled subagent must be cleared away too. */
  async function tidy(): Promise<void> {
    try {
      await Promise.all(tasks.list().map((own) => own.status() === "running" && own.stop()));
      const left = isInWorktree ? await agent.callTool("exit_worktree", {}, { onEvent }) : undefined;
      if (left?.isError) caveats.push(`Its worktree is kept. ${textOf(left)}`);
    } finally {
      await agent.dispose();
    }
  }

  async function live(): Promise<void> {
    const result = await work().catch((error): Pick<RunResult, "outcome" | "reason" | "text" | "caveats"> => {
      return { outcome: signal.aborted ? "cancelled" : "failed", reason: errorMessage(error), text: "" };
    });
    const { outcome, reason, text } = result;
    await tidy().catch((error) => caveats.push(`It could not be cleared away: ${errorMessage(error)}`));
    // The parent's run may be over before it reads the report, and the user must still learn where the work is.
    for (const caveat of caveats) parent.warn(`${task.id}: ${caveat}`);
    caveats.push(...(result.caveats ?? []));
    report = [outcome === "done" ? "" : `Unfinished (${outcome}). ${reason ?? ""}`, text, ...caveats].filter(Boolean);
    status = outcome === "done" ? "done" : outcome === "cancelled" ? "stopped" : "failed";
    parent.emit("subagent.ended", { id: task.id, conversationId: agent.conversationId, outcome });
  }

  const finished = live();
  const task = parent.tasks.add({
    kind: "subagent",
    description: assignment.task,
    finished,
    status: () => status,
    output: () => (status === "running" ? calls : report).join("\n"),
    stop() {
      stopping.abort();
      return finished;
    },
  });
  parent.emit("subagent.started", { id: task.id, conversationId: agent.conversationId, callId: parent.callId });
  return { task, created, changed, caveats };
}
