import {
  type Agent,
  type AgentOptions,
  createAgent,
  defineTool,
  type Log,
  type Message,
  type NewEntry,
  textMessage,
} from "@keelson/core";
import type { ScriptedReply } from "@keelson/testkit";
import { diskWorkspace } from "@keelson/tools-fs";
import { onTestFinished } from "vitest";
import { z } from "zod";

const path = z.object({ path: z.string() });

/** Under names that no package knows, since only what they declare may count. */
const tools = [
  defineTool({
    name: "look",
    description: "",
    input: path,
    readOnly: true,
    access: ({ path }) => ({ reads: [path] }),
    execute: () => "seen",
  }),
  defineTool({
    name: "alter",
    description: "",
    input: path,
    access: ({ path }) => ({ writes: [path] }),
    execute: () => "altered",
  }),
];

export const call = (name: string, input: Record<string, unknown> = {}): ScriptedReply => ({
  calls: [{ name, input }],
});

/** An agent in a folder, which collects its warnings and is disposed of when the test ends. */
export function agentIn(cwd: string, options: AgentOptions): Agent & { warnings: string[] } {
  const warnings: string[] = [];
  const agent = createAgent({
    workspace: diskWorkspace(cwd),
    tools,
    ...options,
    extensions: [
      ...(options.extensions ?? []),
      { name: "test", onEvent: (event) => void (event.type === "warning" && warnings.push(event.text)) },
    ],
  });
  onTestFinished(agent.dispose);
  return { ...agent, warnings };
}

export const timesIn = (request: { messages: readonly Message[] }, text: string): number =>
  JSON.stringify(request.messages).split(JSON.stringify(text).slice(1, -1)).length - 1;

/** Does each request begin with all of the one before? */
export const keepsPrefix = (requests: readonly { messages: readonly Message[] }[]): boolean =>
  requests
    .slice(1)
    .every(({ messages }, n) =>
      JSON.stringify(messages).startsWith(JSON.stringify(requests[n]?.messages).slice(0, -1)),
    );

/** The harshest compaction: nothing is left but a summary, not even the pins. */
export function wipe({ view }: Log): NewEntry[] {
  const [from = 0, to = 0] = [view[0]?.id, view.at(-1)?.id];
  return [
    {
      type: "replacement",
      origin: "compaction",
      from,
      to,
      pin: "compaction.summary",
      message: textMessage("user", "So far."),
    },
  ];
}
