// Edits a Word file of about 1,000 pages, each job in a process of its own, beside reading it. Build first.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type DocumentEdit, editDocument, readDocument } from "../dist/index.js";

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

const [job, path = ""] = process.argv.slice(2);
if (job === "write") await write(path);
else if (job) {
  const edit = EDITS[job];
  await (edit ? editDocument(readFileSync(path), [edit]) : readDocument(readFileSync(path)));
  const { maxRSS, userCPUTime } = process.resourceUsage();
  console.log(JSON.stringify({ megabytes: Math.round(maxRSS / 1024), seconds: userCPUTime / 1e6 }));
} else {
  const folder = mkdtempSync(join(tmpdir(), "keelson-bench-"));
  const inChild = (name: string): string =>
    execFileSync(
      process.execPath,
      [...process.execArgv, fileURLToPath(import.meta.url), name, join(folder, "long.docx")],
      { encoding: "utf8" },
    );
  try {
    inChild("write");
    const all = ["Reading", ...Object.keys(EDITS)].map((name) => ({ name, ...JSON.parse(inChild(name)) }));
    console.table(
      all.map(({ name, megabytes, seconds }) => ({
        job: name,
        "peak memory, MB": megabytes,
        "CPU time ÷ reading": (seconds / all[0].seconds).toFixed(2),
      })),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
