// An agent with the steering, real file tools in a temporary folder, and stand-ins for commands and documents.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import {
  type Agent,
  type AgentOptions,
  createAgent,
  defineTool,
  type ModelRequest,
  memoryStore,
  type RunResult,
  type Tool,
} from "@keelson/core";
import { type Script, type ScriptedModel, type ScriptedReply, scriptedModel } from "@keelson/testkit";
import { diskWorkspace, fileTools } from "@keelson/tools-fs";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { type SteeringOptions, steering } from "./steering.js";
import { isNudge } from "./turn/nudge.js";

export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "keelson-steering-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

export const call = (name: string, input: Record<string, unknown> = {}): ScriptedReply => ({
  calls: [{ name, input }],
});

const checksIn = (command: string) => (["diff", "build", "test"] as const).filter((kind) => command.includes(kind));

/** A command fails if it says "fail", or until a file holds the word after "for". It is each check that it names. */
const processTool = defineTool({
  name: "process",
  description: "Run a command.",
  input: z.object({ command: z.string() }),
  access: ({ command }) => ({ commands: [command] }),
  checks: ({ command }) => checksIn(command),
  async execute({ command }, { workspace }) {
    const [, path, word] = /(\S+) for (\S+)/.exec(command) ?? [];
    const [, written] = /^write (\S+)/.exec(command) ?? [];
    const isMissing = path && word && !Buffer.from(await workspace.read(path)).includes(word);
    const exitCode = Number(command.includes("fail") || Boolean(isMissing));
    const changed = written ? [{ path: written, change: "modified" as const }] : undefined;
    return {
      content: `Exit code ${exitCode}.\nTook ${Math.random() * 90}ms`,
      isError: exitCode > 0,
      details: { exitCode, checked: checksIn(command), changed },
    };
  },
});

const docxCreate = defineTool({
  name: "docx_create",
  description: "Create a Word document.",
  input: z.object({ path: z.string() }),
  access: ({ path }) => ({ writes: [path] }),
  async execute({ path }, { workspace }) {
    await workspace.write(path, "document");
    return { content: `Created ${path}.`, details: { created: [path] } };
  },
});

interface Options extends SteeringOptions {
  files?: Record<string, string>;
  model?: Parameters<typeof scriptedModel>[1];
  agent?: Partial<AgentOptions>;
  moreTools?: Tool[];
}

interface Steered {
  model: ScriptedModel;
  root: string;
  /** Each run has a new agent and new extensions, so any run after the first is a resume. */
  run(prompt?: string, maxSteps?: number): Promise<RunResult & { nudgedBy: string[] }>;
  offered(request: number): string[] | undefined;
}

export function steered(script: Script<ModelRequest, ScriptedReply>, options: Options = {}): Steered {
  const model = scriptedModel(script, options.model);
  const root = folderWith(options.files);
  const store = memoryStore();
  const newAgent = (maxSteps: number): Agent =>
    createAgent({
      model,
      store,
      maxSteps,
      conversationId: "steered",
      workspace: diskWorkspace(root),
      tools: [...fileTools({ requireRead: false }), processTool, docxCreate, ...(options.moreTools ?? [])],
      ...options.agent,
      extensions: [...(options.agent?.extensions ?? []), ...steering(options)],
    });
  return {
    model,
    root,
    offered: (request) => model.requests.at(request)?.tools.map(({ name }) => name),
    async run(prompt, maxSteps = 60) {
      const agent = newAgent(maxSteps);
      const result = await agent.run(prompt).result;
      const nudgedBy = (await agent.log()).entries.filter(isNudge).map(({ origin }) => origin);
      await agent.dispose();
      if (result.error) throw result.error;
      return { ...result, nudgedBy };
    },
  };
}
