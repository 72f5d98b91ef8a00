import { homedir } from "node:os";
import { checkpointsOf, conversationsOf, lessonsOf, memoryPlacesOf, type Places } from "@keelson/agent";
import type { Extension } from "@keelson/core";
import type { ConversationStore, LessonStore, SkillPlaces } from "@keelson/memory";
import type { Checkpoints } from "@keelson/tools-fs";
import { usageError } from "../exit.js";
import type { Setup } from "../setup.js";

/** The machine is the user's own, so they may approve what lies outside the workspace. */
export function placesFor({ cwd, home, managed, settings }: Setup): Places & { home: string } {
  return { cwd, home, managed, userHome: homedir(), confined: false, encoding: settings.files?.encoding };
}

export const storeFor = (setup: Setup): ConversationStore => conversationsOf(placesFor(setup));

export const lessonStoreFor = (setup: Setup): LessonStore => lessonsOf(placesFor(setup));

export const memoryPlaces = (setup: Setup): SkillPlaces => memoryPlacesOf(placesFor(setup));

export const checkpointsFor = (setup: Setup, conversationId: string, root = setup.cwd): Checkpoints =>
  checkpointsOf({ ...placesFor(setup), cwd: root }, conversationId);

/** It reaches every project's conversations, so no one project may set it. */
export function retentionDays({ layers }: Setup): number | undefined {
  const own = layers.filter(({ name }) => name === "managed" || name === "user");
  return own.flatMap(({ values }) => values.conversations?.retentionDays ?? []).at(-1);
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
  // Where its info cannot be read, nothing says in which folder a conversation began.
  const unplaced = (await storeFor(setup).list()).find((info) => info.cwd === undefined);
  if (unplaced && unplaced.updatedAt >= (latest?.updatedAt ?? 0)) {
    const problem = unplaced.problem ?? "Its info.json is missing, or names no folder.";
    const older = latest ? `, or the one before it with -r ${latest.id}` : "";
    throw usageError(
      `The latest conversation may be this folder's. ${problem} Resume it with -r ${unplaced.id}${older}.`,
    );
  }
  if (!latest) throw usageError(`There is no conversation to continue in ${cwd}. Leave out -c to start one.`);
  return latest.id;
}

/** Prunes once, after the first answer, so that it never delays the start. */
export function retentionFor(setup: Setup): Extension[] {
  const olderThanDays = retentionDays(setup);
  if (olderThanDays === undefined) return [];
  let pruning: Promise<unknown> | undefined;
  const afterRun = async (): Promise<void> => {
    if (pruning) return;
    pruning = storeFor(setup).prune({ olderThanDays });
    await pruning;
  };
  return [{ name: "retention", afterRun }];
}
