import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { sumUsage, type Usage } from "@keelson/core";
import { confined } from "./confine.js";
import type { Contestant, Turn } from "./contestant.js";
import { type Task, writeFiles } from "./task.js";

/** What is the same for every attempt of a run. */
export interface Arena extends Pick<Turn, "model" | "baseUrl" | "contextWindow" | "maxSteps"> {
  /** An agent's attempts share one path, so that one that puts it in its prompt still finds the cache warm. */
  folder: string;
}

export interface Attempt {
  task: string;
  solved: boolean;
  steps: number;
  usage: Usage;
  timedOut: boolean;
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

  let timedOut = false;

  /** What each request of the turn spent. */
  async function play(turn: Turn): Promise<Usage[]> {
    const [program, ...args] = confined(contestant.command(turn), folder);
    const env = { ...process.env, KEELSON_HOME: home, TMPDIR: temporary };
    const child = spawn(program, args, { cwd: work, env, stdio: ["ignore", "pipe", "pipe"], timeout: TURN_LIMIT_MS });
    const closed = once(child, "close");
    child.stderr.on("data", (text) => appendFileSync(transcript, `${JSON.stringify({ stderr: String(text) })}\n`));
    const requests: Usage[] = [];
    let steps = 0;
    for await (const line of createInterface({ input: child.stdout })) {
      appendFileSync(transcript, `${line}\n`);
      const event = line.startsWith("{") ? JSON.parse(line) : {};
      const usage = contestant.usageIn(event);
      if (usage) requests.push(usage);
      // Not every agent has a step limit of its own. Between steps no tool is at work, so no file is left torn.
      if (event.type === contestant.stepEvent && ++steps > turn.maxSteps) child.kill("SIGKILL");
    }
    const [, signal] = await closed;
    // Only the time limit sends this signal.
    timedOut ||= signal === "SIGTERM";
    return requests;
  }

  const contextWindow = task.contextWindow ?? shared.contextWindow;
  const requests: Usage[] = [];
  for (const [index, prompt] of task.prompts.entries()) {
    requests.push(...(await play({ ...shared, contextWindow, task, prompt, home, isFirst: index === 0 })));
  }
  if (requests.length === 0 && !timedOut) throw new Error(`The model never answered. See ${transcript}.`);
  const solved = await task.isSolved(work);
  return { task: task.name, solved, steps: requests.length, usage: sumUsage(requests), timedOut };
}
