import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** @type {string[]} */
const folders = [];
process.once("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** An empty folder outside the checkout, which goes when this process does. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "keelson-check-")));
  folders.push(folder);
  return folder;
}
