// Compares `keelson --version` with a bare Node start. Build first.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROUNDS = 31;
const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));

function timeOf(args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, args);
  return performance.now() - start;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

// An empty CommonJS file is the least that Node can be asked to run.
const scratch = mkdtempSync(join(tmpdir(), "keelson-bench-"));
const empty = join(scratch, "empty.cjs");
writeFileSync(empty, "");
// They take turns, so that a change in the machine's load falls on both.
const rounds = Array.from({ length: ROUNDS }, () => ({ bare: timeOf([empty]), ours: timeOf([BIN, "--version"]) }));
rmSync(scratch, { recursive: true });

const bare = median(rounds.map((round) => round.bare));
const ours = median(rounds.map((round) => round.ours));
console.table([
  { "bare Node, ms": Math.round(bare), "`keelson --version`, ms": Math.round(ours), ratio: (ours / bare).toFixed(2) },
]);
