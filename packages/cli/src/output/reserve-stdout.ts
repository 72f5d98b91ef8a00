import { Console } from "node:console";
import { printError } from "./plain-text.js";

/** Where standard output carries a protocol, one `console.log` in any library would break it. */
export function reserveStdout(client: string): void {
  if (process.stdin.isTTY) printError(`Waiting for ${client}, which should start this command itself. Ctrl+C ends it.`);
  globalThis.console = new Console(process.stderr);
}
