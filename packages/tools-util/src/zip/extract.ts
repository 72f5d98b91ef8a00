import { isAbsolute, posix, relative, sep } from "node:path";
import type { ToolContext, ToolOutput, Workspace } from "@keelson/core";
import { checkFree } from "../save.js";
import { counted, listing } from "../wording.js";
import type { Member } from "./archive.js";
import { checkLimits } from "./limits.js";

/** A root, a drive or a step up. */
const ESCAPING = /^\/|^[a-z]:|(^|\/)\.\.[. ]*(\/|$)/i;

/** Where each file goes, by its real path, so that a link in the folder cannot lead one out of it either. */
async function placesOf(
  members: readonly Member[],
  folder: string,
  workspace: Workspace,
): Promise<Map<string, Member>> {
  const top = await workspace.locate(folder);
  if (!top.inside) throw new Error(`${folder} is outside the workspace. Unpack into a folder inside it.`);
  const places = new Map<string, Member>();
  for (const member of members) {
    const { path, display } = await workspace.locate(`${top.path}/${member.name}`);
    const below = relative(top.path, path);
    if (ESCAPING.test(member.name) || below.split(sep)[0] === ".." || isAbsolute(below)) {
      throw new Error(`${member.name} in the archive leads out of ${folder}. Nothing was written.`);
    }
    if (places.has(display)) throw new Error(`The archive holds ${member.name} twice. Nothing was written.`);
    places.set(display, member);
  }
  for (const path of places.keys()) {
    for (let above = posix.dirname(path); above !== "."; above = posix.dirname(above)) {
      if (places.has(above)) throw new Error(`The archive holds ${above} as a file and a folder. Nothing was written.`);
    }
  }
  return places;
}

/** Checks and unpacks every file before it writes the first. */
export async function extract(
  members: readonly Member[],
  { folder, overwrite }: { folder: string; overwrite?: boolean },
  { workspace, requestAccess, signal }: ToolContext,
): Promise<ToolOutput> {
  const files = members.filter(({ isLink }) => !isLink);
  checkLimits(
    files.length,
    files.reduce((sum, { size }) => sum + size, 0),
  );
  const places = await placesOf(files, folder, workspace);
  const created: string[] = [];
  for (const path of places.keys()) if (await checkFree(path, overwrite, workspace)) created.push(path);
  // Each path is judged, since a permit for the folder is none for a `.git/hooks` in it.
  await requestAccess({ writes: [...places.keys()] });

  const contents = new Map<string, Buffer>();
  for (const [path, member] of places) contents.set(path, await member.read());
  if (overwrite) for (const [path, bytes] of contents) await workspace.write(path, bytes, { checkOnly: true });
  for (const [path, bytes] of contents) {
    signal.throwIfAborted();
    await workspace.write(path, bytes);
  }
  const summary = `Unpacked ${counted(places.size, "file")}`;
  const links = members.length - files.length;
  const heading = `${summary}${links > 0 ? `, and left out ${counted(links, "link")}` : ""}.`;
  return { content: listing(heading, places.keys(), String), details: { summary, created } };
}
