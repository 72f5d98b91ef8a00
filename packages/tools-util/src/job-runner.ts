// The process that `isolate` starts. It does one job, and ends with its parent's connection.
import { runInNewContext } from "node:vm";

const jobs = {
  diff: () => import("./jobs/diff.js"),
  json: () => import("./jobs/json.js"),
  math: () => import("./jobs/math.js"),
  regex: () => import("./jobs/regex.js"),
  sql: () => import("./jobs/sql.js"),
  xml: () => import("./jobs/xml.js"),
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<Awaited<ReturnType<(typeof jobs)[Name]>>["run"]>[0];
export type JobReply = { text: string } | { error: string };

export interface JobRequest {
  name: JobName;
  input: unknown;
  seconds: number;
}

async function answer({ name, input, seconds }: JobRequest): Promise<JobReply> {
  try {
    const { run } = await jobs[name]();
    // The context is here for its timeout, which interrupts even a regular expression or WebAssembly.
    return { text: runInNewContext("run(input)", { run, input }, { timeout: Math.ceil(seconds * 1000) }) };
  } catch (error) {
    const { code, message = String(error) } = error as Partial<NodeJS.ErrnoException>;
    const isLate = code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    return { error: isLate ? `${name} was stopped at its limit of ${seconds} s. Ask for something simpler.` : message };
  }
}

process.on("message", async (request: JobRequest) => process.send?.(await answer(request)));
