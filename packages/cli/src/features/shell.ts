import type { Extension } from "@keelson/core";
import { isHostListed } from "@keelson/policy";
import { type SandboxOptions, shellTools, taskTools } from "@keelson/tools-shell";
import { z } from "zod";
import { harmless } from "../settings/harmless.js";
import type { Setup } from "../setup.js";
import { allowedHostsOf, keyVariables } from "./permissions.js";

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
          enabled: z
            .boolean()
            .optional()
            .describe(
              "true requires the OS sandbox, and false turns it off. By default it is used where it can start.",
            ),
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

function sandboxFor(setup: Setup): SandboxOptions | false {
  // No other layer can switch off or widen a sandbox that the administrator has switched on.
  const managed = setup.layers.find(({ name }) => name === "managed")?.values.shell?.sandbox;
  const { enabled, ...limits } = (managed?.enabled ? managed : setup.settings.shell?.sandbox) ?? {};
  if (enabled === false) return false;
  const sandbox = { ...limits, optional: !enabled };
  const open = allowedHostsOf(setup);
  if (!open) return sandbox;
  return { ...sandbox, allowHosts: sandbox.allowHosts?.filter((host) => isHostListed(host, open)) };
}

/** The shell brings the task tools with it. Cowork mode has no shell, but its subagents are tasks too. */
export function taskFeature({ purpose, settings }: Setup): Extension[] {
  return purpose === "run" && settings.mode === "cowork" ? [{ name: "tasks", tools: taskTools() }] : [];
}
