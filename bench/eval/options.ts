import { parseArgs } from "node:util";
import { at } from "../../scripts/workspace.mjs";
import { bubblewrap } from "./confine.js";
import type { Contestant } from "./contestant.js";
import { contestants } from "./contestants/index.js";
import type { Task } from "./task.js";
import { readTasks } from "./task-file.js";
import { basicTasks } from "./tasks/index.js";

export const USAGE = `Usage: npm run eval -- [--from FILE,FILE] [--tasks A,B] [--agents A,B] [--jobs N] [--results FOLDER]
  [--context-window N] [--max-steps N] [--unconfined]
  [--model PREFIX/ID [--base-url URL] | --hub-model NAME --parser-off]`;

export interface Options {
  /** Absent where the model is to be served here. */
  model?: string;
  baseUrl?: string;
  hubModel: string;
  parserOff: boolean;
  agents: [string, Contestant][];
  tasks: [string, Task][];
  contextWindow: number;
  maxSteps: number;
  /** How many tasks are tried at once. */
  jobs: number;
  results: string;
}

function chosen<T>(names: string | undefined, known: Map<string, T>): [string, T][] {
  return [...new Set(names?.split(",") ?? known.keys())].map((name) => {
    const found = known.get(name);
    if (!found) throw new Error(`"${name}" is unknown. Use any of: ${[...known.keys()].join(", ")}.`);
    return [name, found];
  });
}

function count(flag: string, text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${flag} takes a whole number above 0, not "${text}".`);
  return Number(text);
}

export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      model: { type: "string" },
      "base-url": { type: "string" },
      "hub-model": { type: "string" },
      "parser-off": { type: "boolean" },
      agents: { type: "string", default: "direct,keelson" },
      from: { type: "string" },
      jobs: { type: "string", default: "1" },
      tasks: { type: "string" },
      "context-window": { type: "string", default: "8192" },
      "max-steps": { type: "string", default: "8" },
      results: { type: "string", default: at(".cache/eval") },
      unconfined: { type: "boolean" },
    },
  });
  const { model, "base-url": baseUrl, "hub-model": hubModel, "parser-off": parserOff = false } = values;
  if (model && (hubModel || parserOff)) {
    throw new Error("--hub-model and --parser-off set up a local server, so they cannot go with --model.");
  }
  if (baseUrl && !model) throw new Error("--base-url needs --model.");
  if (!bubblewrap && !values.unconfined) {
    throw new Error(
      "The model's commands run unasked. Install bubblewrap, or pass --unconfined on a throw-away machine.",
    );
  }
  const tasks = values.from?.split(",").flatMap(readTasks) ?? basicTasks;
  return {
    model,
    baseUrl,
    hubModel: hubModel ?? "HuggingFaceTB/SmolLM3-3B",
    parserOff,
    agents: chosen(values.agents, new Map(Object.entries(contestants))),
    tasks: chosen(values.tasks, new Map(tasks.map((task) => [task.name, task]))),
    contextWindow: count("context-window", values["context-window"]),
    maxSteps: count("max-steps", values["max-steps"]),
    jobs: count("jobs", values.jobs),
    results: values.results,
  };
}
