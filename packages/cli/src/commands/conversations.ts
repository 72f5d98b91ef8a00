import { writeFile } from "node:fs/promises";
import { dirname, extname } from "node:path";
import { type ConversationInfo, type ConversationStore, exportConversation } from "@keelson/memory";
import { EXIT, usageError } from "../exit.js";
import type { Flags } from "../flags.js";
import { retentionDays, storeFor } from "../options/memory.js";
import { print } from "../output/plain-text.js";
import { createSetup, type Setup } from "../setup.js";

export const options = [
  ["--all", "list or search the conversations of every folder"],
  ["--archived", "list archived conversations too"],
  ["--at <message>", "fork at this message, by the number that show gives it"],
  ["--format <format>", "export as markdown or html (default: by the file's name, or markdown)"],
  ["--out <file>", "export to this new file (default: standard output)"],
] as const;

interface Request {
  setup: Setup;
  store: ConversationStore;
  flags: Flags & { all?: boolean; archived?: boolean; at?: string; format?: string; out?: string };
  args: string[];
}

/** An action's outcome, for programs and for people. */
interface Report {
  data: unknown;
  text: string;
}

export const USAGE = `Use one of:
  keelson conversations [list] [--all] [--archived]
  keelson conversations search WORDS... [--all]
  keelson conversations show ID
  keelson conversations rename ID TITLE
  keelson conversations pin | unpin | archive | unarchive | delete ID...
  keelson conversations fork ID [--at MESSAGE]
  keelson conversations export ID [--format markdown|html] [--out FILE]
  keelson conversations prune [DAYS]`;

const actions = new Map<string, (request: Request) => Promise<Report>>(
  Object.entries({
    list,
    search,
    show,
    rename,
    pin: forEach("Pinned", (store, id) => store.update(id, { pinned: true })),
    unpin: forEach("Unpinned", (store, id) => store.update(id, { pinned: false })),
    archive: forEach("Archived", (store, id) => store.update(id, { archived: true })),
    unarchive: forEach("Restored", (store, id) => store.update(id, { archived: false })),
    delete: forEach("Deleted", (store, id) => store.remove(id)),
    fork,
    export: exportOne,
    prune,
  }),
);

/** `keelson conversations`: what is stored, and what can be done with it. */
export async function run(flags: Request["flags"], [name = "list", ...args]: string[]): Promise<number> {
  const action = actions.get(name);
  if (!action) throw usageError(`There is no action "${name}". ${USAGE}`);
  const setup = await createSetup(flags);
  const { data, text } = await action({ setup, store: storeFor(setup), flags, args });
  print(flags.outputFormat === "text" ? text : JSON.stringify(data));
  return EXIT.done;
}

async function list({ setup, store, flags: { all, archived } }: Request): Promise<Report> {
  const found = await store.list({ cwd: all ? undefined : setup.cwd, archived });
  for (const { problem } of found) if (problem) setup.warn(problem);
  const rows = found.toSorted((a, b) => Number(b.pinned) - Number(a.pinned)).map((info) => row(info, all));
  const none = all
    ? "There are no conversations."
    : `There are no conversations in ${setup.cwd}. Add --all for every folder's.`;
  return { data: found, text: rows.join("\n") || none };
}

async function search({ setup, store, flags: { all }, args }: Request): Promise<Report> {
  const query = args.join(" ").trim();
  if (!query) throw usageError(`Give the words to search for. ${USAGE}`);
  const { matches, warnings } = await store.search(query, { cwd: all ? undefined : setup.cwd, archived: true });
  for (const warning of warnings) setup.warn(warning);
  const rows = matches.map(
    (match) => row(match, all) + (match.entry === undefined ? "" : `\n  [${match.entry}] ${match.excerpt}`),
  );
  const none = `No conversation holds "${query}".${all ? "" : " Add --all to search every folder's."}`;
  return { data: matches, text: rows.join("\n") || none };
}

async function show({ store, args }: Request): Promise<Report> {
  const conversation = await store.read((await named(store, args[0])).id);
  return { data: conversation, text: await exportConversation(conversation, "text") };
}

async function rename({ store, args: [id, ...words] }: Request): Promise<Report> {
  const title = words.join(" ").trim();
  if (!title) throw usageError(`Give an id and a title. ${USAGE}`);
  const info = await store.update((await named(store, id)).id, { title });
  return { data: info, text: `Renamed ${label(info)}` };
}

function forEach(verb: string, change: (store: ConversationStore, id: string) => Promise<unknown>) {
  return async ({ store, args: [first, ...rest] }: Request): Promise<Report> => {
    // All are looked up first, so that one wrong id changes nothing.
    const found = await Promise.all([first, ...rest].map((id) => named(store, id)));
    const byId = new Map(found.map((info) => [info.id, info]));
    for (const id of byId.keys()) await change(store, id);
    return { data: [...byId.keys()], text: [...byId.values()].map((info) => `${verb} ${label(info)}`).join("\n") };
  };
}

async function fork({ store, flags, args: [id, at = flags.at] }: Request): Promise<Report> {
  if (at !== undefined && !/^\d+$/.test(at)) throw usageError("--at takes a message's number, as show gives it.");
  const info = await store.fork((await named(store, id)).id, { at: at === undefined ? undefined : Number(at) });
  return { data: info, text: `Made ${label(info)}\nResume it with: keelson -r ${shortId(info)}` };
}

async function exportOne({ store, flags, args: [id, out = flags.out] }: Request): Promise<Report> {
  const asked = (flags.format ?? (/^\.html?$/i.test(extname(out ?? "")) ? "html" : "markdown")).toLowerCase();
  const format = asked === "md" ? "markdown" : asked;
  if (format !== "markdown" && format !== "html") throw usageError("--format takes markdown or html.");
  const text = await exportConversation(await store.read((await named(store, id)).id), format);
  if (out === undefined) return { data: { format, text }, text };
  await writeFile(out, text, { flag: "wx" }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EEXIST") throw usageError(`${out} exists already. Give another name, or delete it first.`);
    if (error.code === "ENOENT") throw usageError(`There is no folder ${dirname(out)}. Create it, or give another.`);
    throw error;
  });
  return { data: { format, file: out }, text: `Wrote ${out}` };
}

async function prune({ setup, store, args: [days] }: Request): Promise<Report> {
  const olderThanDays = Number(days ?? retentionDays(setup));
  if (!(olderThanDays > 0)) throw usageError("Give the days to keep, as in: keelson conversations prune 90");
  const removed = await store.prune({ olderThanDays });
  return { data: removed, text: `Deleted ${removed.length} conversation${removed.length === 1 ? "" : "s"}.` };
}

async function named(store: ConversationStore, id: string | undefined): Promise<ConversationInfo> {
  if (!id) throw usageError(`Give a conversation's id, or the start of it. ${USAGE}`);
  const found = await store.find(id);
  if (!found) throw usageError(`There is no conversation "${id}". List them with: keelson conversations --all`);
  return found;
}

/** The start of a random id is enough to find it by. An id that an app chose may differ only at its end. */
export const shortId = ({ id }: ConversationInfo): string =>
  /^[\da-f]{8}-[\da-f-]{27}$/.test(id) ? id.slice(0, 8) : id;

const label = (info: ConversationInfo): string => `${shortId(info)}  ${info.title || "(untitled)"}`;

function row(info: ConversationInfo, withFolder?: boolean): string {
  // Sweden writes local time in the ISO order.
  const time = new Date(info.updatedAt).toLocaleString("sv").slice(0, 16);
  const notes = [info.pinned && "pinned", info.archived && "archived", withFolder && info.cwd].filter(Boolean);
  return `${shortId(info)}  ${time}  ${info.title || "(untitled)"}${notes.length > 0 ? `  (${notes.join(", ")})` : ""}`;
}
