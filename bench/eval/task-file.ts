// Tasks that are kept as JSON, one to a line.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { z } from "zod";
import { confined } from "./confine.js";
import { fileFrom, textFrom } from "./office.js";
import { bytesIn, type Files, type Result, type Task, writeFiles } from "./task.js";

const CHECK_LIMIT_MS = 30_000;
/** A reply may have this much beside its answer. One that lists every candidate has answered nothing. */
const SPARE_ANSWER_CHARS = 120;

const texts = z.record(z.string(), z.string());
const words = z.array(z.string()).default([]);

const lineSchema = z.object({
  name: z.string(),
  mode: z.enum(["code", "cowork"]),
  prompt: z.string(),
  files: texts,
  /** It must exit with 0, once the files in `keep` are put back. */
  command: z.string().optional(),
  keep: words,
  /** The reply must give it, and no file may change. */
  answer: z.string().optional(),
  /** What these files must and must not hold. No other file may change. */
  expect: z.record(z.string(), z.object({ has: words, lacks: words })).default({}),
  solution: texts.default({}),
});

type Line = z.infer<typeof lineSchema>;

const asFiles = (files: Record<string, string>): Files =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, () => fileFrom(path, text)]));

const plain = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/(?<=\d)[, ](?=\d{3}\b)/g, "")
    .replace(/(?<=\d)\.0+\b/g, "")
    .replace(/(?!(?<=\d)\.\d)[^\p{L}\p{N}]/gu, " ")
    .replace(/ +/g, " ")
    .trim();

/** Is the reply short, and does it give the value, whatever its letter case, punctuation or digit grouping? */
export function givesAnswer(reply: string, answer: string): boolean {
  const value = plain(answer).replaceAll(".", String.raw`\.`);
  // Korean and Chinese put no space after a value.
  const alone = new RegExp(String.raw`(?<![a-z\d.])${value}(?![a-z\d.])`);
  return reply.trim().length <= answer.length + SPARE_ANSWER_CHARS && alone.test(plain(reply));
}

async function passes(folder: string, { command = "", keep, files }: Line): Promise<boolean> {
  await writeFiles(folder, Object.fromEntries(keep.map((path) => [path, files[path] ?? ""])));
  const [program, ...args] = confined(["sh", "-c", command], folder);
  return spawnSync(program, args, { cwd: folder, timeout: CHECK_LIMIT_MS }).status === 0;
}

async function isSolved(line: Line, folder: string, { reply, changed }: Result): Promise<boolean> {
  if (line.command) return passes(folder, line);
  if (changed.some((path) => !Object.hasOwn(line.expect, path))) return false;
  for (const [path, { has, lacks }] of Object.entries(line.expect)) {
    const text = await textFrom(path, bytesIn(folder, path));
    if (!has.every((part) => text.includes(part)) || lacks.some((part) => text.includes(part))) return false;
  }
  return line.answer === undefined || givesAnswer(reply, line.answer);
}

export function readTasks(file: string): Task[] {
  const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
  return lines
    .map((text) => lineSchema.parse(JSON.parse(text)))
    .map((line) => ({
      name: line.name,
      kind: line.command ? "repair" : /^table-/.test(line.name) ? "table" : "everyday",
      mode: line.mode,
      prompts: [line.prompt],
      files: asFiles(line.files),
      answer: line.answer,
      solution: asFiles(line.solution),
      isSolved: (folder, result) => isSolved(line, folder, result),
    }));
}
