// What it costs to learn which files a command changed, in a tree of 20,000.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { diskWorkspace } from "../src/index.js";

const FILES = 20_000;
const COMMANDS = 15;

const folder = mkdtempSync(join(tmpdir(), "keelson-bench-"));
const root = join(folder, "project");
for (let n = 0; n < FILES; n++) {
  const parent = join(root, `package${Math.floor(n / 1000)}`, `module${Math.floor(n / 20)}`);
  if (n % 20 === 0) mkdirSync(parent, { recursive: true });
  writeFileSync(join(parent, `file${n}.ts`), `export const value = ${n};\n`.repeat(150));
}
writeFileSync(join(root, ".gitignore"), "dist\n*.log\n");
await sleep(100);

const workspace = diskWorkspace(root, { checkpoints: join(folder, "checkpoints") });

/** The milliseconds of CPU around a command that changes one file and takes no time itself. */
async function measure(n: number): Promise<number> {
  const call = workspace.forCall({ conversationId: "bench", runId: 0, log: { entries: [], view: [] } });
  const command = async (): Promise<{ content: [] }> => {
    writeFileSync(join(root, "changed.txt"), `${n}`);
    return { content: [] };
  };
  const cpu = process.cpuUsage();
  const result = await call.observe?.(command, { opaque: true });
  if (result?.details?.changed?.length !== 1) throw new Error("The change was missed.");
  const { user, system } = process.cpuUsage(cpu);
  return Math.round((user + system) / 1000);
}

const first = await measure(0);
const later: number[] = [];
for (let n = 1; n <= COMMANDS; n++) later.push(await measure(n));
rmSync(folder, { recursive: true });

console.table([
  { command: "The first, which copies the tree", "added CPU (ms)": first },
  { command: "Each later one (median)", "added CPU (ms)": later.sort((a, b) => a - b)[COMMANDS >> 1] },
]);
