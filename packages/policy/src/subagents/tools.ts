import { defineTool, type Log, type Tool, type ToolContext, type ToolOutput } from "@keelson/core";
import { z } from "zod";
import type { Subagent } from "./subagent.js";
import { isRunning, readReports, type Team, takeUsage, waitFor } from "./team.js";

const MAX_WAIT_SECONDS = 86_400;

const spawnInput = z.object({
  task: z.string().trim().min(1).describe("All that it must know, and what to report. It sees nothing else."),
  worktree: z.boolean().optional().describe("Work in a git worktree of its own, from the last commit"),
  wait: z.boolean().optional().describe("Wait here for its report"),
});

export type Spawn = (input: z.infer<typeof spawnInput>, context: ToolContext) => Subagent;

async function collect(team: Team, members: readonly Subagent[], seconds?: number): Promise<ToolOutput> {
  await waitFor(members, seconds);
  return {
    content: readReports(team, members),
    usage: takeUsage(team),
    details: {
      summary: members.map(({ task }) => `${task.id} ${task.status()}`).join(", "),
      created: members.flatMap((member) => (isRunning(member) ? [] : member.created)),
      changed: members.flatMap((member) => (isRunning(member) ? [] : member.changed.splice(0))),
    },
  };
}

function named({ members }: Team, id: string): Subagent {
  const member = members.find(({ task }) => task.id === id);
  if (member) return member;
  const known = members.map(({ task }) => task.id).join(", ");
  throw new Error(`There is no subagent "${id}". ${known ? `Use one of: ${known}.` : "None survives a restart."}`);
}

export function subagentTools(teamOf: (log: Log) => Team, spawn: Spawn): Tool[] {
  return [
    defineTool({
      name: "spawn_agent",
      description: "Delegate a self-contained task to a subagent. It has your tools, and works in parallel with you.",
      input: spawnInput,
      // It touches nothing itself. Each call that the subagent makes is judged.
      access: () => ({}),
      execute(input, context) {
        const subagent = spawn(input, context);
        if (input.wait) return collect(teamOf(context.log), [subagent]);
        const { id } = subagent.task;
        return {
          content: `Started ${id}. Get its report with wait_agents, or end it with task_stop.`,
          details: { summary: `${id} started`, taskId: id },
        };
      },
    }),
    defineTool({
      name: "wait_agents",
      description: "Wait for subagents to end, and get their reports.",
      input: z.object({
        ids: z.array(z.string()).optional().describe("The default is all that have not reported"),
        timeout_seconds: z.number().min(0).max(MAX_WAIT_SECONDS).optional(),
      }),
      readOnly: true,
      access: () => ({}),
      execute({ ids, timeout_seconds: seconds }, { log }) {
        const team = teamOf(log);
        const members = ids?.length ? [...new Set(ids)].map((id) => named(team, id)) : [...team.unread];
        return members.length > 0 ? collect(team, members, seconds) : "No subagent has anything left to report.";
      },
    }),
  ];
}
