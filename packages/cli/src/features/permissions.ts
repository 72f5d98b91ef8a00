import { type Extension, errorMessage } from "@keelson/core";
import { isSecretName } from "@keelson/node";
import { isHostListed, type PermissionRules, permissions } from "@keelson/policy";
import { z } from "zod";
import { usageError } from "../exit.js";
import { PERMISSION_MODES } from "../flags.js";
import { harmless } from "../settings/harmless.js";
import type { Layer } from "../settings/layers.js";
import type { Setup } from "../setup.js";

const rules = (meaning: string) => z.array(z.string()).optional().describe(meaning);

export const permissionSettings = {
  permissions: z
    .strictObject({
      mode: z.enum(PERMISSION_MODES).optional().describe("What runs unasked. The default is ask."),
      allow: rules("Calls that run unasked."),
      ask: harmless(rules("Calls that always need approval.")),
      deny: harmless(rules("Calls that are refused in every mode.")),
      allowedHosts: rules("Closes the network to all other hosts. A managed list cannot be widened."),
      remembered: z
        .record(z.string(), z.array(z.string()))
        .optional()
        .describe('The rules from "always" answers, by project folder.'),
    })
    .optional(),
};

/** The hosts that stay open on a closed network. Undefined where the network is open. */
export const allowedHostsOf = ({ layers, settings }: Setup): string[] | undefined =>
  layers.find(({ name }) => name === "managed")?.values.permissions?.allowedHosts ?? settings.permissions?.allowedHosts;

/** For the connections that the CLI makes itself. It throws where a closed network does not list the URL's host. */
export function checkEndpoint(setup: Setup, url: string): void {
  const hosts = allowedHostsOf(setup);
  if (hosts && !isHostListed(url, hosts)) {
    throw usageError(`The network is closed, and permissions.allowedHosts does not list ${new URL(url).hostname}.`);
  }
}

/** The libraries know the vendors' own variables. These are the ones that the settings name. */
export function keyVariables({ layers }: Setup): string[] {
  return layers.flatMap(({ values }) => {
    const endpoints = [...Object.values(values.models ?? {}), ...Object.values(values.providers ?? {})];
    const names = [values.apiKeyEnv, ...endpoints.flatMap((each) => [each.apiKeyEnv, each.watsonx?.passwordEnv])];
    return names.filter((name) => name !== undefined);
  });
}

function secretsOf(setup: Setup): Record<string, string | undefined> {
  const given = Object.entries(setup.settings.shell?.env ?? {}).filter(([name]) => isSecretName(name));
  return Object.fromEntries([...given, ...keyVariables(setup).map((name) => [name, process.env[name]])]);
}

export function permissionFeature(setup: Setup): Extension[] {
  const rulesIn = (...names: Layer["name"][]): Required<PermissionRules> => {
    const found = setup.layers.filter(({ name }) => names.includes(name)).map(({ values }) => values.permissions);
    const all = (effect: keyof PermissionRules): string[] => found.flatMap((each) => each?.[effect] ?? []);
    return { allow: all("allow"), ask: all("ask"), deny: all("deny") };
  };
  const own = rulesIn("user", "environment", "flags");
  const user = setup.layers.find(({ name }) => name === "user");
  try {
    return [
      permissions({
        ...own,
        allow: [...own.allow, ...(user?.values.permissions?.remembered?.[setup.cwd] ?? [])],
        mode: () => setup.permissionMode,
        managed: rulesIn("managed"),
        project: { ...rulesIn("project", "local"), trusted: setup.trusted },
        allowedHosts: allowedHostsOf(setup),
        protectedPaths: [setup.home, setup.managed],
        secrets: secretsOf(setup),
        onAlways: (added) => (user?.file ? remember(user.file, setup.cwd, added) : undefined),
      }),
    ];
  } catch (error) {
    throw usageError(errorMessage(error));
  }
}

/** The answers go in the user's file, since nothing in the project's folder counts until it is trusted. */
async function remember(file: string, project: string, added: string[]): Promise<void> {
  // The settings' schema is built from this module, so a static import would be a cycle.
  const { readSettings, writeSetting } = await import("../settings/file.js");
  const known = (await readSettings(file)).permissions?.remembered?.[project] ?? [];
  await writeSetting(file, ["permissions", "remembered", project], [...new Set([...known, ...added])]);
}
