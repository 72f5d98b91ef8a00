import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Contents by path. A function makes a file that takes time to build. */
export type Files = Record<string, string | Uint8Array | (() => Promise<Uint8Array>)>;

/** What an agent said last, and which files it made, changed or removed. */
export interface Result {
  reply: string;
  changed: string[];
}

/** A small job, and its judge. */
export interface Task {
  name: string;
  /** Its row in the report. */
  kind?: string;
  mode: "code" | "cowork";
  /** The user's turns, in one conversation. */
  prompts: string[];
  files: Files;
  /** A window below the server's, to bring on a compaction sooner. */
  contextWindow?: number;
  /** Set where the task is a question, which needs no change. */
  answer?: string;
  isSolved(folder: string, result: Result): boolean | Promise<boolean>;
  /** One right result. The tests check that the judge accepts it, and refuses the folder as it starts. */
  solution: Files;
}

export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === "function" ? await content() : content);
  }
}

export const pathsIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(folder, path)).isFile());

export const bytesIn = (folder: string, path: string): Buffer =>
  existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : Buffer.alloc(0);

/** Without the space around it. A missing file is empty. */
export const textIn = (folder: string, path: string): string => bytesIn(folder, path).toString().trim();

/** Short enough that a copy of the source does not pass for an answer. */
const MAX_ANSWER_CHARS = 60;

/** For a task whose result is one value in `answer.txt`. Words may stand beside it, but no other number. */
export function answerIs(value: string): Pick<Task, "isSolved" | "solution"> {
  return {
    isSolved(folder) {
      const answer = textIn(folder, "answer.txt");
      const numbersIn = (text: string): string => text.match(/\d+/g)?.join() ?? "";
      return answer.includes(value) && numbersIn(answer) === numbersIn(value) && answer.length <= MAX_ANSWER_CHARS;
    },
    solution: { "answer.txt": value },
  };
}

/** For a task with only one right result. */
export function filesAre(solution: Record<string, string>): Pick<Task, "isSolved" | "solution"> {
  return {
    isSolved: (folder) => Object.entries(solution).every(([path, text]) => textIn(folder, path) === text.trim()),
    solution,
  };
}
