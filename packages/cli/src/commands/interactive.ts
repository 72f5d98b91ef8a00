import { usageError } from "../exit.js";
import type { Flags } from "../flags.js";

export async function run(_flags: Flags, _words: string[]): Promise<number> {
  throw usageError('Give a prompt with -p, as in: keelson -p "Fix the failing test". Or try: keelson demo');
}
