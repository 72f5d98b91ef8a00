// Real tasks on a real model. See docs/benchmarks.md.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { at } from "../../scripts/workspace.mjs";
import { startLlamaServer } from "../../tooling/live/llama-server.js";
import { type Attempt, attempt } from "./attempt.js";
import { bubblewrap } from "./confine.js";
import type { Contestant } from "./contestant.js";
import { contestants } from "./contestants/index.js";
import { report } from "./report.js";
import { tasks } from "./tasks/index.js";

const { values } = parseArgs({
  options: {
    model: { type: "string" },
    "base-url": { type: "string" },
    "hub-model": { type: "string", default: "HuggingFaceTB/SmolLM3-3B" },
    "parser-off": { type: "boolean" },
    agents: { type: "string", default: "bare,keelson,pi" },
    tasks: { type: "string", default: tasks.map(({ name }) => name).join() },
    "context-window": { type: "string", default: "8192" },
    "max-steps": { type: "string", default: "5" },
    transcripts: { type: "string", default: at(".cache/eval") },
    unconfined: { type: "boolean" },
  },
});

/** A small model that starts to ramble would otherwise fill its window. */
const LONGEST_REPLY = 256;

function chosen<T>(names: string, known: Record<string, T>): [string, T][] {
  return names.split(",").map((name) => {
    const found = known[name];
    if (!found) throw new Error(`"${name}" is unknown. Use any of: ${Object.keys(known).join(", ")}.`);
    return [name, found];
  });
}

if (!bubblewrap && !values.unconfined) {
  throw new Error(
    "The model's commands run unasked. Install bubblewrap, or pass --unconfined on a throw-away machine.",
  );
}
const agents = chosen(values.agents, contestants);
const wanted = chosen(values.tasks, Object.fromEntries(tasks.map((task) => [task.name, task])));
const contextWindow = Number(values["context-window"]);

const parserOff = values["parser-off"];
const args = ["--n-predict", `${LONGEST_REPLY}`, "--reasoning", "off", ...(parserOff ? ["--skip-chat-parsing"] : [])];
const server = values.model
  ? undefined
  : await startLlamaServer({
      hubModel: values["hub-model"],
      contextWindow,
      slots: agents.length,
      args,
      ownTemplate: parserOff,
    });
const arena = {
  model: values.model ?? `llamacpp/${server?.model}`,
  baseUrl: server?.baseUrl ?? values["base-url"],
  contextWindow,
  maxSteps: Number(values["max-steps"]),
};

async function attemptAll([agent, contestant]: [string, Contestant]): Promise<[string, Attempt[]]> {
  const transcripts = resolve(values.transcripts, agent);
  mkdirSync(transcripts, { recursive: true });
  const folder = mkdtempSync(join(tmpdir(), "keelson-eval-"));
  const attempts: Attempt[] = [];
  try {
    for (const [name, task] of wanted) {
      const result = await attempt(contestant, task, { ...arena, folder }, join(transcripts, `${name}.jsonl`));
      attempts.push(result);
      console.error(agent, JSON.stringify(result));
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return [agent, attempts];
}

// A server writes several replies in little more time than one, so the agents work side by side.
const results = await Promise.all(agents.map(attemptAll)).finally(() => server?.close());
console.log(`${arena.model}\n\n${report(new Map(results))}\n\nThe transcripts are in ${values.transcripts}.`);
