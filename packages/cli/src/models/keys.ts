import type { ModelOptions } from "@keelson/providers";
import type { EndpointSettings } from "../settings/keys/models.js";

/** Long enough to unlock a password manager. */
const COMMAND_MS = 120_000;

/** The key is fetched when it is first needed, so a fallback that is never used asks for nothing. */
export function keyFor({ apiKeyCommand, apiKeyEnv }: EndpointSettings, folder: string): ModelOptions["apiKey"] {
  if (apiKeyCommand) return () => fromCommand(apiKeyCommand, folder);
  return apiKeyEnv && (() => fromVariable(apiKeyEnv));
}

function fromVariable(name: string): string {
  const key = process.env[name];
  if (!key) throw new Error(`apiKeyEnv names ${name}, which is not set.`);
  return key;
}

async function fromCommand(command: string, cwd: string): Promise<string> {
  const { exec } = await import("node:child_process");
  return new Promise((resolve, reject) => {
    const child = exec(command, { cwd, timeout: COMMAND_MS, windowsHide: true }, (error, output) => {
      // Neither the command nor its output is shown, since either may hold the key.
      const fault = error?.killed ? `took over ${COMMAND_MS / 1000} s` : `exited with code ${error?.code}`;
      if (error) reject(new Error(`apiKeyCommand ${fault}. Run it yourself to see why.`));
      else if (!output.trim()) reject(new Error("apiKeyCommand printed nothing."));
      else resolve(output.trim().split(/\r?\n/)[0] ?? "");
    });
    child.stdin?.end();
  });
}
