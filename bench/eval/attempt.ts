import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { sumUsage, type Usage } from "@keelson/core";
import { confined } from "./confine.js";
import type { Contestant, Turn } from "./contestant.js";
import { bytesIn, pathsIn, type Task, writeFiles } from "./task.js";

/** What is the same for every attempt of a run. */
export interface Arena extends Pick<Turn, "model" | "baseUrl" | "contextWindow" | "maxSteps"> {
  /** An agent's attempts share one path, so that one that puts it in its prompt still finds the cache warm. */
  folder: string;
}

export interface Attempt {
  task: string;
  kind: string;
  needsChange: boolean;
  solved: boolean;
  /** As the agent reports it. */
  outcome: string;
  steps: number;
  seconds: number;
  usage: Usage;
}

const TURN_LIMIT_MS = 30 * 60_000;

/** Lets one agent try one task in a fresh folder, and writes all that it printed to `transcript`. */
export async function attempt(contestant: Contestant, task: Task, arena: Arena, transcript: string): Promise<Attempt> {
  const { folder, ...shared } = arena;
  rmSync(folder, { recursive: true, force: true });
  const [work, home, temporary] = [join(folder, "work"), join(folder, "home"), join(folder, "tmp")] as const;
  for (const each of [work, home, temporary]) mkdirSync(each, { recursive: true });
  await writeFiles(work, task.files);
  writeFileSync(transcript, "");

  const before = new Map(pathsIn(work).map((path) => [path, bytesIn(work, path)]));
  const began = performance.now();
  const spent: Usage[] = [];
  let totalSteps = 0;

  async function play(turn: Turn): Promise<{ outcome: string; text: string }> {
    const [program, ...args] = confined(contestant.command(turn), folder);
    const env = { ...process.env, KEELSON_HOME: home, TMPDIR: temporary };
    const child = spawn(program, args, { cwd: work, env, stdio: ["ignore", "pipe", "pipe"], timeout: TURN_LIMIT_MS });
    const closed = once(child, "close");
    child.stderr.on("data", (text) => appendFileSync(transcript, `${JSON.stringify({ stderr: String(text) })}\n`));
    const requests: Usage[] = [];
    let steps = 0;
    let ending: ReturnType<Contestant["endingIn"]>;
    for await (const line of createInterface({ input: child.stdout })) {
      appendFileSync(transcript, `${line}\n`);
      const event = line.startsWith("{") ? JSON.parse(line) : {};
      const usage = contestant.usageIn(event);
      if (usage) requests.push(usage);
      ending = contestant.endingIn(event) ?? ending;
      // Not every agent has a step limit of its own. Between steps no tool is at work, so no file is left torn.
      if (event.type === contestant.stepEvent && ++steps > turn.maxSteps) child.kill("SIGKILL");
    }
    const [, signal] = await closed;
    totalSteps += requests.length;
    spent.push(ending?.usage ?? sumUsage(requests));
    // Only the time limit sends SIGTERM.
    if (signal) return { outcome: signal === "SIGTERM" ? "out of time" : "max_steps", text: "" };
    // A run whose only file may not be read ends before any request.
    const isUnanswered = requests.length === 0 && ending?.outcome !== "incomplete";
    if (!ending || isUnanswered) throw new Error(`The model never answered. See ${transcript}.`);
    return ending;
  }

  const contextWindow = task.contextWindow ?? shared.contextWindow;
  let ending = { outcome: "", text: "" };
  for (const [index, prompt] of task.prompts.entries()) {
    ending = await play({ ...shared, contextWindow, task, prompt, home, isFirst: index === 0 });
  }
  const seconds = Math.round((performance.now() - began) / 1000);
  const paths = new Set([...before.keys(), ...pathsIn(work)]);
  const changed = [...paths].filter((path) => !before.get(path)?.equals(bytesIn(work, path)));
  return {
    task: task.name,
    kind: task.kind ?? "basic",
    needsChange: task.answer === undefined,
    solved: await task.isSolved(work, { reply: ending.text, changed }),
    outcome: ending.outcome,
    steps: totalSteps,
    seconds,
    usage: sumUsage(spent),
  };
}
