import { errorMessage, isModelError } from "@keelson/core";
import { type DownloadOptions, downloadModel, findModelFile } from "@keelson/providers";
import { usageError } from "../exit.js";
import { checkEndpoint } from "../options/permissions.js";
import { printError } from "../output/plain-text.js";
import type { Setup } from "../setup.js";
import { untilInterrupted } from "./interrupt.js";
import { progressLine, sizeOf } from "./progress.js";

export const isEmbedded = (spec: string): boolean => /^local\//i.test(spec);

function asUsageError(error: unknown): never {
  throw isModelError(error, "invalid_request") ? usageError(errorMessage(error)) : error;
}

/** Whether there is a person at both ends. */
export const canAsk = ({ flags }: Setup): boolean =>
  flags.print === undefined && Boolean(process.stdin.isTTY && process.stdout.isTTY);

/**
 * Sees to it that an embedded model's file is here, and lets any other model pass. False means that the user declined
 * or cancelled. Where nobody can be asked, a missing model is wrong usage, and nothing is contacted.
 */
export async function ensureDownloaded(setup: Setup, spec: string): Promise<boolean> {
  if (!isEmbedded(spec) || (await findModelFile(spec).catch(asUsageError))) return true;
  if (!canAsk(setup)) {
    const advice = `Fetch it first with: keelson download ${spec}`;
    throw usageError(`${spec} has not been downloaded, and nobody can be asked about that here. ${advice}`);
  }
  return (await download(setup, spec, askFirst)) !== undefined;
}

const askFirst: DownloadOptions["confirm"] = async ({ repository, host, bytes, folder }) => {
  const { confirm } = await import("@clack/prompts");
  return (await confirm({ message: `Download ${repository} (${sizeOf(bytes)}) from ${host} to ${folder}?` })) === true;
};

/** Fetches a model, with progress on standard error. Undefined means that the user declined or cancelled. */
export async function download(
  setup: Setup,
  spec: string,
  confirm?: DownloadOptions["confirm"],
): Promise<string | undefined> {
  const progress = progressLine(process.stderr);
  const options = { confirm, onProgress: progress.show, checkEndpoint: (url: string) => checkEndpoint(setup, url) };
  try {
    return await untilInterrupted((signal) => downloadModel(spec, { ...options, signal })).finally(progress.end);
  } catch (error) {
    if (!isModelError(error, "cancelled")) asUsageError(error);
    printError(errorMessage(error));
    return undefined;
  }
}
