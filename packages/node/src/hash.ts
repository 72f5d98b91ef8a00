import { createHash } from "node:crypto";

/** The SHA-256 by which the log and checkpoints know one version of a file. */
export const hashOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");
