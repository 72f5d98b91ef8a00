import type { Extension } from "@keelson/core";
import { isHostListed } from "@keelson/policy";
import { type SandboxOptions, shellTools, taskTools } from "@keelson/tools-shell";
import { z } from "zod";
import { harmless } from "../settings/harmless.js";
import type { Setup } from "../setup.js";
import { allowedHostsOf } from "./permissions.js";

const list = (meaning: string) => z.array(z.string()).optional().describe(meaning);

export const shellSettings = {
  shell: z
    .strictObject({
      program: z.string().optional().describe("A POSIX shell. The default is bash, and on Windows Git Bash."),
      timeoutSeconds: harmless(
        z.number().positive().optional().describe("A command's time limit. The default is 120."),
      ),
      outputEncoding: harmless(z.string().optional().describe("What programs print in, such as euc-kr.")),
      env: z.record(z.string(), z.string()).optional().describe("Variables to add to every command's environment."),
      sandbox: z
        .strictObject({
          enabled: z.boolean().optional().describe("Run commands in an OS sandbox. The default is false."),
          allowHosts: list("Hosts that sandboxed commands may contact."),
          allowWrite: list("Folders beyond the workspace that they may write in."),
          denyRead: list("Files and folders that they may not read."),
        })
        .optional(),
    })
    .optional(),
};

export function shellFeature(setup: Setup): Extension[] {
  const { program, env, timeoutSeconds, outputEncoding } = setup.settings.shell ?? {};
  const withoutKeys = Object.fromEntries(keyVariables(setup).map((name) => [name, undefined]));
  const options = { shell: program, env: { ...withoutKeys, ...env }, timeoutSeconds, outputEncoding };
  return [{ name: "shell", tools: shellTools({ ...options, sandbox: sandboxFor(setup) }) }];
}

/** The library knows the vendors' own variables. These are the ones that the settings name. */
function keyVariables({ layers }: Setup): string[] {
  return layers.flatMap(({ values }) => {
    const endpoints = [...Object.values(values.models ?? {}), ...Object.values(values.providers ?? {})];
    const names = [values.apiKeyEnv, ...endpoints.flatMap((each) => [each.apiKeyEnv, each.watsonx?.passwordEnv])];
    return names.filter((name) => name !== undefined);
  });
}

function sandboxFor(setup: Setup): SandboxOptions | undefined {
  // No other layer can switch off or widen a sandbox that the administrator has switched on.
  const managed = setup.layers.find(({ name }) => name === "managed")?.values.shell?.sandbox;
  const sandbox = [managed, setup.settings.shell?.sandbox].find((candidate) => candidate?.enabled);
  const open = allowedHostsOf(setup);
  if (!sandbox || !open) return sandbox;
  return { ...sandbox, allowHosts: sandbox.allowHosts?.filter((host) => isHostListed(host, open)) };
}

/** The shell brings the task tools with it. Cowork mode has no shell, but its subagents are tasks too. */
export function taskFeature({ purpose, settings }: Setup): Extension[] {
  return purpose === "run" && settings.mode === "cowork" ? [{ name: "tasks", tools: taskTools() }] : [];
}
