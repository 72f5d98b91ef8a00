// Real tasks on a real model. See docs/benchmarks.md.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { errorMessage, generate, textMessage } from "@keelson/core";
import { resolveModel } from "@keelson/providers";
import { type LiveServer, startLlamaServer } from "../../tooling/live/llama-server.js";
import { type Arena, type Attempt, attempt } from "./attempt.js";
import type { Contestant } from "./contestant.js";
import { type Options, readOptions, USAGE } from "./options.js";
import { report } from "./report.js";

/** A small model that starts to ramble would otherwise fill its window. A request may set another limit. */
const LONGEST_REPLY = 256;

function serve({ hubModel, contextWindow, jobs, parserOff }: Options): Promise<LiveServer> {
  const args = ["--n-predict", `${LONGEST_REPLY}`, "--reasoning", "off", ...(parserOff ? ["--skip-chat-parsing"] : [])];
  return startLlamaServer({ hubModel, contextWindow, slots: jobs, args, ownTemplate: parserOff });
}

/** Each result is stored beside its transcript, and a task that has one is not tried again. */
async function attemptAll(
  [agent, contestant]: [string, Contestant],
  arena: Omit<Arena, "folder">,
  options: Options,
): Promise<Attempt[]> {
  const results = resolve(options.results, arena.model.replace(/[^\w.-]+/g, "-"), agent);
  mkdirSync(results, { recursive: true });
  const resultOf = (name: string): string => join(results, `${name}.json`);
  const waiting = options.tasks.filter(([name]) => !existsSync(resultOf(name)));

  async function work(): Promise<void> {
    const folder = mkdtempSync(join(tmpdir(), "keelson-eval-"));
    try {
      for (let next = waiting.shift(); next; next = waiting.shift()) {
        const [name, task] = next;
        const result = await attempt(contestant, task, { ...arena, folder }, join(results, `${name}.jsonl`));
        writeFileSync(resultOf(name), JSON.stringify(result));
        console.error(agent, JSON.stringify(result));
      }
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }

  await Promise.all(Array.from({ length: options.jobs }, work));
  return options.tasks.map(([name]) => JSON.parse(readFileSync(resultOf(name), "utf8")));
}

async function evaluate(options: Options): Promise<string> {
  const { contextWindow, maxSteps } = options;
  const server = options.model ? undefined : await serve(options);
  try {
    const [model, baseUrl] = [options.model ?? `llamacpp/${server?.model}`, server?.baseUrl ?? options.baseUrl];
    // A wrong address or key must not come out as a score.
    await generate(resolveModel(model, { baseUrl, contextWindow, apiKey: process.env.KEELSON_API_KEY }), {
      messages: [textMessage("user", "Say OK.")],
      maxOutputTokens: 4,
      maxRetries: 0,
    });
    // One agent at a time, so that none spends another's time.
    const results = new Map<string, Attempt[]>();
    for (const agent of options.agents) {
      results.set(agent[0], await attemptAll(agent, { model, baseUrl, contextWindow, maxSteps }, options));
    }
    return `${model}\n\n${report(results)}\n\nThe results and transcripts are in ${options.results}.`;
  } finally {
    await server?.close();
  }
}

try {
  const args = process.argv.slice(2);
  console.log(args.includes("--help") ? USAGE : await evaluate(readOptions(args)));
} catch (error) {
  console.error(errorMessage(error));
  process.exit(2);
}
