// Edits a Word file of about 1,000 pages, each job in a process of its own, beside reading it. Build first.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { DocumentEdit } from "../dist/index.js";

const PARAGRAPHS = 12_000;
const RUNS = 8;

const EDITS: Record<string, DocumentEdit> = {
  "One replacement": { find: "sentence 11000-3 ", replace: "clause " },
  "One inserted paragraph": { op: "insert", after: "sentence 11000-3 ", markdown: "A new paragraph." },
  "A replacement in every paragraph": { find: "-3 about", replace: "-3 on" },
};

async function write(path: string): Promise<void> {
  const { Document, Packer, Paragraph, TextRun } = await import("docx");
  const run = (at: number, index: number) =>
    new TextRun({
      text: `문장 sentence ${at}-${index} about the terms here. `,
      bold: index === 2,
      font: "Arial",
      size: 22,
    });
  const paragraph = (_: unknown, at: number) =>
    new Paragraph({ children: Array.from({ length: RUNS }, (_, index) => run(at, index)) });
  writeFileSync(
    path,
    await Packer.toBuffer(new Document({ sections: [{ children: Array.from({ length: PARAGRAPHS }, paragraph) }] })),
  );
}

/** It runs in plain Node, without this file's loader. */
const JOB = `
  import { readFileSync } from "node:fs";
  import { editDocument, readDocument } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
  const [data, edits] = [readFileSync(process.argv[1]), JSON.parse(process.argv[2])];
  await (edits.length > 0 ? editDocument(data, edits) : readDocument(data));
  console.log(JSON.stringify(process.resourceUsage()));`;

function compare(path: string): void {
  // A child starts with its parent's peak memory, so the parent must stay small.
  execFileSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), path]);
  const run = (...edits: DocumentEdit[]): NodeJS.ResourceUsage =>
    JSON.parse(
      execFileSync(process.execPath, ["--input-type=module", "-e", JOB, path, JSON.stringify(edits)], {
        encoding: "utf8",
      }),
    );
  const reading = run();
  const all = [["Reading", reading] as const, ...Object.entries(EDITS).map(([job, edit]) => [job, run(edit)] as const)];
  console.table(
    all.map(([job, { maxRSS, userCPUTime }]) => ({
      job,
      "peak memory, MB": Math.round(maxRSS / 1024),
      "CPU time ÷ reading": (userCPUTime / reading.userCPUTime).toFixed(2),
    })),
  );
}

if (process.argv[2]) await write(process.argv[2]);
else {
  const folder = mkdtempSync(join(tmpdir(), "keelson-bench-"));
  try {
    compare(join(folder, "long.docx"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
