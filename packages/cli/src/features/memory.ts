import { join } from "node:path";
import type { Extension } from "@keelson/core";
import { conversationStore } from "@keelson/memory";
import { usageError } from "../exit.js";
import type { Setup } from "../setup.js";

export const memorySettings = {};

export function storeFor({ home, cwd }: Setup): ReturnType<typeof conversationStore> {
  return conversationStore(join(home, "conversations"), { cwd });
}

/** The conversation that `-c` or `-r` names, if either was given. */
export async function conversationToResume(setup: Setup): Promise<string | undefined> {
  const { flags, cwd } = setup;
  if (flags.resume !== undefined) {
    const found = await storeFor(setup).find(flags.resume);
    if (!found) throw usageError(`There is no conversation "${flags.resume}". List them with: keelson conversations`);
    return found.id;
  }
  if (!flags.continue) return undefined;
  const [latest] = await storeFor(setup).list({ cwd });
  if (!latest) throw usageError(`There is no conversation to continue in ${cwd}. Leave out -c to start one.`);
  return latest.id;
}

export function memoryFeature(_setup: Setup): Extension[] {
  return [];
}

export function taskStateFeature(_setup: Setup): Extension[] {
  return [];
}
