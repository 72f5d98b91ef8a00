import { errorMessage, isModelError } from "@keelson/core";
import { type ProbeCheck, type Profile, probeEndpoint } from "@keelson/providers";
import { sandboxProblem } from "@keelson/tools-shell";
import { EXIT, interruption, usageError } from "../exit.js";
import type { Flags } from "../flags.js";
import { mainTarget } from "../options/models.js";
import { print, printError } from "../output/plain-text.js";
import { readSettings, writeSetting } from "../settings/file.js";
import { settingsFiles } from "../settings/layers.js";
import { createSetup, type Setup } from "../setup.js";

export const options = [["--save", "keep what was learned as a profile in your settings"]] as const;

const TITLES: Record<ProbeCheck["name"], string> = {
  connection: "Connection",
  window: "Window",
  tools: "Tool calls",
  reasoning: "Reasoning",
  parameters: "Parameters",
};
const INDENT = " ".repeat(18);

/** `keelson doctor`: probes the sandbox and the model's server, and names what is set wrong. */
export async function run(flags: Flags & { save?: boolean }): Promise<number> {
  const setup = await createSetup(flags);
  const isText = flags.outputFormat === "text";
  const sandbox = await checkSandbox(setup);
  if (isText) print(`${line(sandbox.status, "Sandbox", sandbox.detail)}\n\n`);
  const { id, spec, options: modelOptions } = await mainTarget(setup);
  if (isText) print(`Probing ${id}${modelOptions.baseUrl ? ` at ${new URL(modelOptions.baseUrl).origin}` : ""}\n\n`);

  const report = await probeEndpoint(spec, { ...modelOptions, signal: interruption() }).catch((error) => {
    if (!isModelError(error, "cancelled")) throw usageError(errorMessage(error));
  });
  if (!report) return EXIT.cancelled;
  print(isText ? report.checks.map(describe).join("\n") : JSON.stringify({ ...report, model: id, sandbox }));

  const note = isText ? (text: string) => print(`\n${text}`) : printError;
  const hasLearned = Object.keys(report.profile).length > 0;
  if (hasLearned && flags.save) note(`Saved the profile in ${await save(setup, id, report.profile)}.`);
  else if (hasLearned && isText)
    note(`To skip the refused requests from now on, add --save. It keeps: ${JSON.stringify(report.profile)}`);
  else if (flags.save && report.ok) note("The present profile fits this server, so there is nothing to save.");
  return report.ok ? EXIT.done : EXIT.failed;
}

const line = (status: string, title: string, text: string): string =>
  `${status.padEnd(6)}${title.padEnd(12)}${text.replaceAll("\n", `\n${INDENT}`)}`;

const describe = ({ name, status, detail, advice }: ProbeCheck): string =>
  line(status, TITLES[name], [detail, advice ?? []].flat().join("\n"));

async function checkSandbox({ settings }: Setup): Promise<Pick<ProbeCheck, "status" | "detail">> {
  const enabled = settings.shell?.sandbox?.enabled;
  if (enabled === false) return { status: "warn", detail: "The setting shell.sandbox.enabled turns it off." };
  const problem = await sandboxProblem();
  if (!problem) return { status: "ok", detail: "Commands run in it." };
  return {
    status: "warn",
    detail: `It cannot start, so ${enabled ? "no command runs" : "commands run without it"}.\n${problem}`,
  };
}

const merged = (old: Profile | undefined, learned: Profile): Profile => ({
  ...old,
  ...learned,
  ...(old?.parameters && { parameters: { ...old.parameters, ...learned.parameters } }),
});

/** Into the named model if the user's file has it, and otherwise as a rule for this id. It returns the file. */
async function save(setup: Setup, id: string, learned: Profile): Promise<string> {
  const file = settingsFiles(setup).user;
  const { models = {}, profiles = [] } = await readSettings(file);
  const name = setup.settings.model ?? id;
  if (Object.hasOwn(models, name)) {
    await writeSetting(file, ["models", name, "profile"], merged(models[name]?.profile, learned));
    return file;
  }
  const [service, family] = [id.slice(0, id.indexOf("/")), `${id.slice(id.indexOf("/") + 1)}$`];
  const old = profiles.find((rule) => rule.service === service && rule.family === family);
  await writeSetting(
    file,
    ["profiles"],
    [...profiles.filter((rule) => rule !== old), { service, family, profile: merged(old?.profile, learned) }],
  );
  return file;
}
