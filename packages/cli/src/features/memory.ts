import { homedir } from "node:os";
import { join } from "node:path";
import type { Extension } from "@keelson/core";
import {
  type ConversationStore,
  conversationStore,
  eventLog,
  instructionFiles,
  type LessonStore,
  lessonStore,
  lessons,
  pathRules,
  type SkillPlaces,
  skills,
  taskState,
} from "@keelson/memory";
import { z } from "zod";
import { usageError } from "../exit.js";
import { harmless } from "../settings/harmless.js";
import type { Setup } from "../setup.js";

const toggle = (meaning: string) => z.boolean().optional().describe(meaning);

export const memorySettings = {
  memory: z
    .strictObject({
      enabled: toggle("Use instruction files, path rules, lessons and the memory tool. The default is true."),
    })
    .optional(),
  skills: z.strictObject({ enabled: harmless(toggle("Use skills. The default is true.")) }).optional(),
  lessons: z
    .strictObject({
      enabled: toggle("Review each run, at the cost of one request, and advise later runs. The default is false."),
      limit: harmless(z.int().min(1).max(20).optional().describe("How many lessons a run is given. The default is 5.")),
      successfulOnly: harmless(toggle("Learn only from runs that end as done. The default is false.")),
    })
    .optional(),
  eventLog: z
    .strictObject({
      enabled: toggle("Write events.jsonl beside each conversation. The default is true."),
      requests: toggle("Also record each step's whole request, with keys removed. The default is false."),
    })
    .optional(),
  conversations: z
    .strictObject({
      retentionDays: z
        .int()
        .positive()
        .optional()
        .describe("Delete conversations unused for this long, unless pinned. A project cannot set it."),
    })
    .optional(),
};

const conversationsFolder = ({ home }: Setup): string => join(home, "conversations");

export function storeFor(setup: Setup): ConversationStore {
  return conversationStore(conversationsFolder(setup), { cwd: setup.cwd });
}

export function lessonStoreFor({ home, cwd }: Setup): LessonStore {
  return lessonStore(join(home, "lessons"), { cwd });
}

/** The argument of `loadInstructions` and `loadSkills`. */
export function memoryPlaces({ cwd, home, managed, settings }: Setup): SkillPlaces {
  return { cwd, home, managed, userHome: homedir(), encoding: settings.files?.encoding };
}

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

export function memoryFeature(setup: Setup): Extension[] {
  const { settings, purpose } = setup;
  const places = memoryPlaces(setup);
  const isRun = purpose === "run";
  const hasTools = !isRun || settings.mode !== "chat";
  const remembers = settings.memory?.enabled !== false;
  const days = retentionDays(setup);
  return [
    remembers && instructionFiles({ ...places, tool: hasTools }),
    remembers && hasTools && pathRules(places),
    hasTools && settings.skills?.enabled !== false && skills(places),
    isRun && remembers && settings.lessons?.enabled && lessons({ ...settings.lessons, store: lessonStoreFor(setup) }),
    isRun && settings.eventLog?.enabled !== false && eventLog(conversationsFolder(setup), settings.eventLog),
    isRun && days !== undefined && retention(storeFor(setup), days),
    // A run gets it from `taskStateFeature`, after compaction.
    !isRun && taskState(),
  ].filter((extension) => typeof extension === "object");
}

export function taskStateFeature(_setup: Setup): Extension[] {
  return [taskState()];
}

/** Prunes once, after the first answer, so that it never delays the start. */
function retention(store: ConversationStore, olderThanDays: number): Extension {
  let pruning: Promise<unknown> | undefined;
  return {
    name: "retention",
    async afterRun() {
      if (pruning) return;
      pruning = store.prune({ olderThanDays });
      await pruning;
    },
  };
}
