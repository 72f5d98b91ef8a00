// The default sandbox on macOS.
import { quote } from "../process/shell.js";
import type { Boundary, Sandboxed } from "./boundary.js";

const rule = (head: string, paths: readonly string[]): string =>
  paths.length > 0 ? `(${head} ${paths.map((path) => `(subpath ${JSON.stringify(path)})`).join(" ")})` : "";

export function seatbelt(program: string, command: string, shell: string, boundary: Boundary): Sandboxed {
  const { network, writable, unwritable, unreadable } = boundary;
  // Of the rules that match, the last wins.
  const profile = [
    "(version 1) (allow default)",
    writable && `(deny file-write*) ${rule("allow file-write*", [...writable, "/dev", "/private/var/folders"])}`,
    rule("deny file-write*", [...unwritable, ...unreadable]),
    rule("deny file-read-data", unreadable),
    !network && '(deny network-outbound (remote ip "*:*")) (allow network-outbound (remote ip "localhost:*"))',
  ];
  const words = [program, "-p", profile.filter(Boolean).join(" "), shell, "-c", command];
  return { command: `exec ${words.map((word) => quote(word, shell)).join(" ")}`, release: async () => false };
}
