// Real tasks on a real model. See docs/benchmarks.md.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { errorMessage, generate, textMessage } from "@keelson/core";
import { resolveModel } from "@keelson/providers";
import { type LiveServer, startLlamaServer } from "../../tooling/live/llama-server.js";
import { type Arena, type Attempt, attempt } from "./attempt.js";
import type { Contestant } from "./contestant.js";
import { type Options, readOptions, USAGE } from "./options.js";
import { report } from "./report.js";

/** A small model that starts to ramble would otherwise fill its window. */
const LONGEST_REPLY = 256;

function serve({ hubModel, contextWindow, agents, parserOff }: Options): Promise<LiveServer> {
  const args = ["--n-predict", `${LONGEST_REPLY}`, "--reasoning", "off", ...(parserOff ? ["--skip-chat-parsing"] : [])];
  return startLlamaServer({ hubModel, contextWindow, slots: agents.length, args, ownTemplate: parserOff });
}

async function attemptAll(
  [agent, contestant]: [string, Contestant],
  arena: Omit<Arena, "folder">,
  options: Options,
): Promise<[string, Attempt[]]> {
  const transcripts = resolve(options.transcripts, agent);
  mkdirSync(transcripts, { recursive: true });
  const folder = mkdtempSync(join(tmpdir(), "keelson-eval-"));
  const attempts: Attempt[] = [];
  try {
    for (const [name, task] of options.tasks) {
      const result = await attempt(contestant, task, { ...arena, folder }, join(transcripts, `${name}.jsonl`));
      attempts.push(result);
      console.error(agent, JSON.stringify(result));
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  return [agent, attempts];
}

async function evaluate(options: Options): Promise<string> {
  const { contextWindow, maxSteps } = options;
  const server = options.model ? undefined : await serve(options);
  try {
    const [model, baseUrl] = [options.model ?? `llamacpp/${server?.model}`, server?.baseUrl ?? options.baseUrl];
    // A wrong address or key must not come out as a score.
    await generate(resolveModel(model, { baseUrl, contextWindow, apiKey: process.env.KEELSON_API_KEY }), {
      messages: [textMessage("user", "Say OK.")],
      maxOutputTokens: 16,
      maxRetries: 0,
    });
    // A server writes several replies in little more time than one, so the agents work side by side.
    const arena = { model, baseUrl, contextWindow, maxSteps };
    const results = await Promise.all(options.agents.map((agent) => attemptAll(agent, arena, options)));
    return `${model}\n\n${report(new Map(results))}\n\nThe transcripts are in ${options.transcripts}.`;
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
