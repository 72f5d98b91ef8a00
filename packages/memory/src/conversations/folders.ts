import { join } from "node:path";

export const LOG_FILE = "log.jsonl";
export const INFO_FILE = "info.json";

const ID = /^[\p{L}\p{N}_][\p{L}\p{N}_.-]{0,79}(?<!\.)$/u;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** Is this the name of a plain child folder on every system? */
export const isValidId = (id: string): boolean => ID.test(id) && !WINDOWS_DEVICE.test(id);

/** The one place where an id becomes a path. */
export function folderOf(root: string, id: string): string {
  if (isValidId(id)) return join(root, id);
  throw new Error(`${JSON.stringify(id)} cannot name a conversation. Use up to 80 letters, digits, "_", "-" and ".".`);
}
