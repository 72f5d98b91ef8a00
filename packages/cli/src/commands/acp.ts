import { Readable, Writable } from "node:stream";
import { ndJsonStream } from "@agentclientprotocol/sdk";
import { serveEditor } from "../acp/serve.js";
import { EXIT, interruption } from "../exit.js";
import type { Flags } from "../flags.js";
import { reserveStdout } from "../output/reserve-stdout.js";

/** `keelson acp`: an editor drives the agent over standard input and output, until it closes them. */
export async function run(flags: Flags): Promise<number> {
  reserveStdout("an editor");
  const input = Readable.toWeb(process.stdin) as ReadableStream<Uint8Array>;
  await serveEditor(ndJsonStream(Writable.toWeb(process.stdout), input), flags, interruption());
  process.stdin.destroy();
  return EXIT.done;
}
