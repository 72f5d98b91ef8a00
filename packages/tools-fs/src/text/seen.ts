import { createHash } from "node:crypto";
import { type AgentContext, foldLog } from "@keelson/core";

export const hashOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

/** The `seen` key of a result's details: the hash of each file as the model now knows it, by display path. */
export type Seen = Record<string, string>;

const seenIn = foldLog(
  () => new Map<string, unknown>(),
  (hashes, entry) => {
    const seen = entry.type === "message" ? entry.details?.seen : undefined;
    for (const [path, hash] of Object.entries(seen ?? {})) hashes.set(path, hash);
    return hashes;
  },
);

/** Throws unless the conversation has seen the file as it is now. The log says so, and so this survives a resume. */
export function requireSeen({ log }: AgentContext, display: string, bytes: Uint8Array): void {
  const hash = seenIn(log).get(display);
  if (hash === hashOf(bytes)) return;
  const cause = hash ? "has changed since you read it" : "exists, and you have not read it";
  throw new Error(`${display} ${cause}. Read it with file_read, then try again.`);
}
