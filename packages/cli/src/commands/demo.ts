import { mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type AgentEvent, type Model, memoryStore } from "@keelson/core";
import { resolveModel } from "@keelson/providers";
import { startChatServer } from "@keelson/testkit";
import { composeAgent } from "../compose.js";
import { failingTest } from "../demo/failing-test.js";
import { salesReport } from "../demo/sales-report.js";
import type { Scenario } from "../demo/scenario.js";
import { EXIT, exitCodeOf, interruption } from "../exit.js";
import { ensureDownloaded } from "../first-run/download.js";
import type { Flags } from "../flags.js";
import { modelFor } from "../options/models.js";
import { activityLine } from "../output/activity.js";
import { reportEnding } from "../output/formats.js";
import { print } from "../output/plain-text.js";
import { waitingLine } from "../output/waiting-line.js";
import { createSetup } from "../setup.js";

const scenarios: Scenario[] = [failingTest, salesReport];

const SCRIPTED = `No model is set, so a scripted model stands in: its steps are fixed in advance.
The loop, the HTTP adapter, the permissions and the tools are real. Add --model to try a real one.`;

/** `keelson demo`: sample jobs in a temporary folder, on the configured model or a scripted one. */
export async function run(flags: Flags): Promise<number> {
  const setup = await createSetup(flags);
  const model = setup.settings.model ? await modelFor(setup) : undefined;
  if (model && !(await ensureDownloaded(setup, model.id))) return EXIT.cancelled;
  print(model ? `Model: ${model.id}` : SCRIPTED);

  const root = await mkdtemp(join(tmpdir(), "keelson-demo-"));
  const signal = interruption();
  let exitCode: number = EXIT.done;
  for (const scenario of scenarios) {
    const server = model ? undefined : await startChatServer(scenario.script);
    try {
      const player = model ?? resolveModel("openai-compatible/scripted", { baseUrl: server?.baseUrl });
      const code = await play(scenario, player, { ...flags, cwd: await copyOut(scenario, root) }, signal);
      if (code === EXIT.cancelled) return code;
      exitCode ||= code;
    } finally {
      await server?.close();
    }
  }
  return exitCode;
}

async function copyOut({ folder, files }: Scenario, root: string): Promise<string> {
  const copy = join(root, folder);
  await mkdir(copy);
  for (const [name, content] of Object.entries(files)) await writeFile(join(copy, name), content);
  return copy;
}

async function play(scenario: Scenario, model: Model, flags: Flags, signal: AbortSignal): Promise<number> {
  const { title, prompt, mode, allow = [] } = scenario;
  const permissionMode = flags.permissionMode ?? "accept-edits";
  const setup = await createSetup({ ...flags, mode, permissionMode, allow: [...allow, ...(flags.allow ?? [])] });
  print(`\n── ${title} ──\nIn ${setup.cwd}\n\n> ${prompt}\n`);

  const agent = await composeAgent(setup, { model, store: memoryStore() });
  const waiting = waitingLine(process.stdout);
  const onEvent = (event: AgentEvent): void => {
    waiting(event);
    show(event);
  };
  const result = await agent.run(prompt, { signal, onEvent }).result.finally(agent.dispose);
  if (result.text) print(`\n${result.text}`);
  reportEnding(result);
  if (result.outcome !== "done" && result.outcome !== "incomplete") return exitCodeOf(result.outcome);

  const { passed, text } = await scenario.verify(setup.cwd);
  print(`\nChecked afterwards: ${text}`);
  return passed ? EXIT.done : EXIT.failed;
}

function show(event: AgentEvent): void {
  const line = activityLine(event);
  if (line) print(line);
  const diff = event.type === "tool_end" ? (event.result.details?.diff ?? "") : "";
  for (const change of diff.split("\n").filter((row) => /^[-+](?![-+]{2} )/.test(row))) print(`    ${change}`);
}
