// Runs each example offline, with a scripted server in KEELSON_BASE_URL.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { at, root } from "../workspace.mjs";
import { scratch } from "./scratch.mjs";

const TIME_LIMIT_MS = 120_000;

export async function runExamples() {
  for (const name of readdirSync(at("examples")).filter((file) => /^[\w-]+\.ts$/.test(file))) {
    await runExample(`examples/${name}`, [at("tooling/node_modules/tsx/dist/cli.mjs"), at("examples", name)], root);
  }
}

/** Runs Node, and shows its output only if it fails. @param {string} title @param {string[]} args @param {string} cwd */
export async function runExample(title, args, cwd) {
  /** @type {typeof import("@keelson/testkit")} */
  const { startChatServer } = await import(pathToFileURL(at("packages/testkit/dist/index.js")).href);
  const server = await startChatServer(callThenAnswer);
  const env = { ...process.env, KEELSON_BASE_URL: server.baseUrl, KEELSON_HOME: scratch() };
  const child = spawn(process.execPath, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"], timeout: TIME_LIMIT_MS });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  await server.close();

  // A run that fails is an outcome and no exception, so the exit code alone would miss a refused request.
  const passed = code === 0 && server.refusals.length === 0;
  console.log(`${passed ? "ok    " : "FAILED"} ${title} (${server.requests.length} requests)`);
  if (passed) return;
  console.log([stdout, stderr, ...server.refusals].join("\n"));
  process.exitCode = 1;
}

/** Calls the first tool on offer, and then repeats its result. @param {import("@keelson/testkit").ChatRequest} request */
function callThenAnswer({ messages, tools, tool_choice }) {
  const result = messages.findLast(({ role }) => role === "tool");
  const tool = tools?.[0]?.function;
  if (result) return `The tool said: ${result.content}`;
  if (!tool || tool_choice === "none") return "This is a scripted reply.";
  const required = /** @type {string[]} */ (tool.parameters.required ?? []);
  return { calls: [{ name: tool.name, input: Object.fromEntries(required.map((key) => [key, "example"])) }] };
}
