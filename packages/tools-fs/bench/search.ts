// Times grep and glob against bare ripgrep on 50,000 files. Runs alternate, and each figure is a median.
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { createAgent } from "@keelson/core";
import { scriptedModel } from "@keelson/testkit";
import { rgPath } from "@vscode/ripgrep";
import { diskWorkspace, fileTools } from "../src/index.js";

const FILES = 50_000;
const ROUNDS = 5;

const CASES: [tool: string, input: Record<string, unknown>, bare: string[]][] = [
  ["grep", { pattern: "rareWord" }, ["-n", "rareWord"]],
  ["grep", { pattern: "rare\\w+\\(", glob: "*.ts" }, ["-n", "-g", "*.ts", "rare\\w+\\("]],
  ["grep", { pattern: "value7 " }, ["-n", "value7 "]],
  ["grep", { pattern: "합계" }, ["-n", "합계"]],
  ["glob", { pattern: "**/*.ts" }, ["--files", "-g", "**/*.ts"]],
  ["glob", { pattern: "file4999*" }, ["--files", "-g", "file4999*"]],
  ["glob", { pattern: "**/*" }, ["--files"]],
];

function fill(root: string): void {
  const body = Array.from({ length: 40 }, (_, n) => `export const value${n} = compute(${n}, "some text");\n`).join("");
  for (let n = 0; n < FILES; n++) {
    const folder = join(root, `package${Math.floor(n / 1000)}`, `module${Math.floor(n / 50)}`);
    if (n % 50 === 0) mkdirSync(folder, { recursive: true });
    const extension = ["ts", "js", "md", "json"][n % 4];
    writeFileSync(join(folder, `file${n}.${extension}`), n % 1000 === 0 ? `${body}rareWord(); // 합계\n` : body);
  }
}

async function time(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1] ?? 0;

const root = mkdtempSync(join(tmpdir(), "keelson-bench-"));
try {
  fill(root);
  const agent = createAgent({ model: scriptedModel([]), workspace: diskWorkspace(root), tools: fileTools() });
  const rows = [];
  for (const [tool, input, args] of CASES) {
    const ours: number[] = [];
    const bare: number[] = [];
    const call = async (): Promise<void> => {
      const result = await agent.callTool(tool, input);
      if (result.isError || result.details?.summary?.startsWith("0")) throw new Error(JSON.stringify(result));
    };
    for (let round = 0; round < ROUNDS; round++) {
      bare.push(await time(() => promisify(execFile)(rgPath, [...args, "."], { cwd: root, maxBuffer: 2 ** 28 })));
      ours.push(await time(call));
    }
    rows.push({
      call: `\`${tool} ${Object.values(input).join(" ").trim()}\``,
      "ripgrep ms": Math.round(median(bare)),
      "Keelson ms": Math.round(median(ours)),
      ratio: (median(ours) / median(bare)).toFixed(2),
    });
  }
  console.table(rows);
} finally {
  rmSync(root, { recursive: true });
}
