import { Console } from "node:console";

/** Where standard output carries a protocol, one `console.log` in any library would break it. */
export function reserveStdout(): void {
  globalThis.console = new Console(process.stderr);
}
