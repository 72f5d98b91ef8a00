// Reads one workbook of 200,000 rows with Keelson and with exceljs, each in a process of its own. Build first.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROWS = 200_000;
const FIRST_ROWS = 100;
const ROUNDS = 3;
const READERS = ["Keelson", "exceljs", "exceljs stream"];
const CHILD = fileURLToPath(new URL("workbook-child.mjs", import.meta.url));

interface Measured {
  seconds: number;
  peakMB: number;
  rows: number;
  garbled: number;
}

const inChild = (...args: string[]): string => execFileSync(process.execPath, [CHILD, ...args], { encoding: "utf8" });

function compare(path: string): void {
  // A child starts with its parent's peak memory, so the parent must stay small.
  inChild("write", path, String(ROWS));
  const run = (name: string, rows: number): Measured => JSON.parse(inChild(name, path, String(rows)));
  const cases = [...READERS.map((name) => [name, ROWS] as const), ["Keelson", FIRST_ROWS] as const];
  const rounds = Array.from({ length: ROUNDS }, () => cases.map(([name, rows]) => ({ name, ...run(name, rows) })));
  const medians = cases.flatMap(
    (_, at) => rounds.flatMap((round) => round[at] ?? []).sort((a, b) => a.seconds - b.seconds)[1] ?? [],
  );
  const whole = medians[0]?.seconds ?? Number.NaN;
  console.table(
    medians.map(({ name, rows, seconds, peakMB, garbled }) => ({
      reader: name,
      rows,
      seconds: seconds.toFixed(2),
      "time ÷ Keelson": (seconds / whole).toFixed(2),
      "peak memory, MB": peakMB,
      "rows garbled": garbled,
    })),
  );
}

const folder = mkdtempSync(join(tmpdir(), "keelson-bench-"));
try {
  compare(join(folder, "orders.xlsx"));
} finally {
  rmSync(folder, { recursive: true });
}
