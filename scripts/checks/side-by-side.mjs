// Runs several checks, each in a process of its own, so that one failure does not hide the next.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { at } from "../workspace.mjs";

/** @param {string[]} names @param {boolean} write Checks that rewrite files take turns. */
export async function runSideBySide(names, write) {
  /** @type {string[]} */
  const failed = [];
  const waiting = names.values();
  async function work() {
    for (const name of waiting) if (!(await passes(name, write))) failed.push(name);
  }
  await Promise.all(Array.from({ length: write ? 1 : availableParallelism() }, work));
  console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}` : `\nAll ${names.length} checks passed.`);
  process.exitCode = failed.length > 0 ? 1 : 0;
}

/** Prints the check's output in one piece, once it has ended. @param {string} name @param {boolean} write */
async function passes(name, write) {
  const start = Date.now();
  const child = spawn(process.execPath, [at("scripts/check.mjs"), name, ...(write ? ["--write"] : [])]);
  /** @type {Buffer[]} */
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => output.push(chunk));
  const [code] = await once(child, "close");
  console.log(`\n── ${name}: ${code === 0 ? "passed" : "FAILED"} in ${Math.round((Date.now() - start) / 1000)} s ──`);
  process.stdout.write(Buffer.concat(output));
  return code === 0;
}
