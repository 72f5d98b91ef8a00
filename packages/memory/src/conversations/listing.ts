import { readdir } from "node:fs/promises";
import { join, relative } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { ifMissing } from "../disk/errors.js";
import { canonical } from "../disk/paths.js";
import { isValidId } from "./folders.js";
import { type ConversationInfo, readInfo } from "./info.js";

/** Which conversations to list. */
export interface ConversationFilter {
  /** Only those that began in this working folder. */
  cwd?: string;
  /** Include archived ones. */
  archived?: boolean;
}

/** How many are read before other work gets a turn. */
const SLICE = 200;

export async function listConversations(root: string, filter: ConversationFilter = {}): Promise<ConversationInfo[]> {
  const cwd = filter.cwd === undefined ? undefined : await canonical(filter.cwd);
  const isHere = (info: ConversationInfo): boolean => !cwd || (info.cwd !== undefined && !relative(cwd, info.cwd));
  const all = await readAll(root, await idsIn(root));
  return all.filter((info) => isHere(info) && (filter.archived || !info.archived));
}

export async function findConversation(root: string, idOrPrefix: string): Promise<ConversationInfo | undefined> {
  const prefix = idOrPrefix.trim().toLowerCase();
  if (!prefix) return undefined;
  const ids = (await idsIn(root)).filter((id) => id.toLowerCase().startsWith(prefix));
  const matches = await readAll(root, ids);
  const exact = matches.find(({ id }) => id === idOrPrefix.trim());
  if (exact || matches.length <= 1) return exact ?? matches[0];
  const examples = matches.slice(0, 3).map(({ id }) => id);
  throw new Error(`"${idOrPrefix}" begins ${matches.length} ids, such as ${examples.join(", ")}. Give more of the id.`);
}

async function idsIn(root: string): Promise<string[]> {
  const entries = (await readdir(root, { withFileTypes: true }).catch(ifMissing)) ?? [];
  return entries.filter((entry) => entry.isDirectory() && isValidId(entry.name)).map(({ name }) => name);
}

async function readAll(root: string, ids: readonly string[]): Promise<ConversationInfo[]> {
  const found: ConversationInfo[] = [];
  for (const [n, id] of ids.entries()) {
    if (n % SLICE === SLICE - 1) await breathe();
    const info = readInfo(join(root, id));
    if (info) found.push(info);
  }
  return found.sort((a, b) => b.updatedAt - a.updatedAt || b.createdAt - a.createdAt);
}
