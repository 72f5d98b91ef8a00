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

/** The milliseconds of CPU and of the clock around a command that changes one file and takes no time itself. */
async function measure(n: number): Promise<[cpu: number, clock: number]> {
  const call = workspace.forCall({ conversationId: "bench", runId: 0, log: { entries: [], view: [] } });
  const command = async (): Promise<{ content: [] }> => {
    writeFileSync(join(root, "changed.txt"), `${n}`);
    return { content: [] };
  };
  const [cpu, clock] = [process.cpuUsage(), performance.now()];
  const result = await call.observe?.(command, { opaque: true });
  if (result?.details?.changed?.length !== 1) throw new Error("The change was missed.");
  const { user, system } = process.cpuUsage(cpu);
  return [(user + system) / 1000, performance.now() - clock];
}

const first = await measure(0);
const later: number[][] = [];
for (let n = 1; n <= COMMANDS; n++) later.push(await measure(n));
rmSync(folder, { recursive: true });

const median = (at: number): number => later.map((each) => each[at] ?? 0).sort((a, b) => a - b)[COMMANDS >> 1] ?? 0;
const row = (command: string, cpu: number, clock: number): object => ({
  command,
  "added CPU (ms)": Math.round(cpu),
  "added time (ms)": Math.round(clock),
});
console.table([
  row("The first, which copies the tree", ...first),
  row("Each later one (median)", median(0), median(1)),
]);
