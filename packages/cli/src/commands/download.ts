import { EXIT, usageError } from "../exit.js";
import { download, isEmbedded } from "../first-run/download.js";
import type { Flags } from "../flags.js";
import { print } from "../output/plain-text.js";
import { createSetup } from "../setup.js";

/** `keelson download`: fetches an embedded model and prints its path. The command itself is the user's consent. */
export async function run(flags: Flags, [spec = flags.model ?? "local/default"]: string[]): Promise<number> {
  if (!isEmbedded(spec)) {
    throw usageError("Only an embedded model can be downloaded. Name it as local/OWNER/REPOSITORY, or local/default.");
  }
  const file = await download(await createSetup(flags), spec);
  if (!file) return EXIT.cancelled;
  print(flags.outputFormat === "text" ? file : JSON.stringify({ file }));
  return EXIT.done;
}
